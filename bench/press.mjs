/** By XPath, since Playwright's search by role runs in the page, and would count as its freeze. */
export const press = (page, name) =>
  page.locator(`xpath=(//button[.//text() = "${name}"])[1]`).click();
