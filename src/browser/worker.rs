//! A job in a thread of its own. Dropping it ends the thread at once, and frees its memory.

use engine::session::Job;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::Callback;

pub struct Worker {
    pub job: Job,
    stop: Option<Function>,
    _listener: Closure<dyn Fn(Vec<u8>)>,
}

impl Worker {
    /// `spawn` is the function of that name in page.js.
    pub fn start(spawn: &Function, job: Job, hear: Callback<(Job, Vec<u8>)>) -> Self {
        let sender = job.clone();
        let tell = move |message| hear.emit((sender.clone(), message));
        let listener = Closure::<dyn Fn(Vec<u8>)>::new(tell);
        let stop = spawn.call2(&JsValue::NULL, &(*job.0).into(), listener.as_ref());
        Self { job, stop: stop.ok().map(JsCast::unchecked_into), _listener: listener }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        _ = self.stop.as_ref().map(|stop| stop.call0(&JsValue::NULL));
    }
}
