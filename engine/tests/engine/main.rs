//! The engine through its public interface, checked against independent answers.

mod compare;
mod formats;
mod fuzz;
mod generators;
mod golden;
mod lessons;
mod links;
mod opening;
mod oracle;
mod painting;
mod queens;
mod quiz;
mod robot;
mod search_cases;
mod shapes;
mod sokoban;
mod stepping;
mod support;
mod walking;
mod wheels;
