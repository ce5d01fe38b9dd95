//! The frame around the views. It owns the clock, the address bar, files and messages.

mod arrival;
mod drawing;
mod errand;
mod gallery;
mod header;
mod help;
mod hosting;
mod input;
mod layout;
mod linking;
mod notice;
mod opening;
mod pacer;
mod quiz;
mod save;
mod share;
mod tabs;
mod working;
mod writing;

use std::collections::VecDeque;

use engine::Result;
use engine::frame::Frame;
use engine::maze::Cell;
use engine::quiz::Quiz;
use engine::session::Job;
use engine::settings::{Pairs, Settings};
use engine::view::View as Name;
use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Function;
use yew::prelude::*;

use self::drawing::Drawing;
use self::errand::Errand;
use self::hosting::Hosting;
use self::notice::Notice;
use self::pacer::Pacer;
use self::share::Sharing;
use self::tabs::Tabs;
use self::writing::Saved;
use crate::browser::address::Address;
use crate::browser::files::Opened;
use crate::browser::host::{self, Order};
use crate::browser::works::Keeping;
use crate::views::News;

pub fn mount(spawn: Function) {
    let root = document().get_element_by_id("app").expect("index.html has the root");
    yew::Renderer::<App>::with_root_and_props(root, Props { spawn }).render();
}

#[derive(Properties, PartialEq)]
struct Props {
    spawn: Function,
}

enum Message {
    News(News),
    Tick,
    WriteAddress,
    ReadAddress,
    Key(KeyboardEvent),
    Opened(Opened),
    StopErrand,
    FromWorker((Job, Vec<u8>)),
    Host(Result<Order>),
    Tab(Name),
    Dialog(Option<Dialog>),
    /// A setting of this page's frame, or of what is being shared.
    Frame(&'static str, String),
    Sharing(&'static str, String),
    Copied(&'static str),
    Quiz(quiz::Move),
    Print,
    Dismiss,
}

#[derive(Clone, PartialEq)]
enum Dialog {
    Share,
    Embed,
    /// With what was saved last.
    Save(Option<Saved>),
    Gallery,
    Help,
    Text,
}

struct App {
    tabs: Tabs,
    address: Address,
    keeping: Keeping,
    /// A faulty link stays in the address bar, to be mended, until the user moves on.
    is_address_held: bool,
    /// Where an embed's Open in full leads.
    full_link: String,
    pacer: Pacer,
    drawing: Drawing,
    errands: VecDeque<Errand>,
    notice: Option<Notice>,
    dialog: Option<Dialog>,
    /// The next dialog's key. It may come before a frame has removed the closed one's element.
    dialogs_closed: usize,
    sharing: Sharing,
    hosting: Hosting,
    quiz: Quiz,
    /// The questions move the timeline and may change the seed, so this is put back afterwards.
    before_quiz: Option<Pairs>,
    cells_asked: Vec<Cell>,
    students: String,
    /// The gallery's, as far as they are drawn.
    pictures: Vec<Html>,
    send: Callback<Message>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let mut app = Self {
            tabs: Tabs::new(send.reform(Message::News), context.props().spawn.clone()),
            address: Address::default(),
            keeping: Keeping::InAddress,
            is_address_held: false,
            full_link: String::new(),
            pacer: Pacer::new(
                send.reform(|()| Message::Tick),
                send.reform(|()| Message::WriteAddress),
            ),
            drawing: Drawing::default(),
            errands: VecDeque::new(),
            notice: None,
            dialog: None,
            dialogs_closed: 0,
            sharing: Sharing::new(),
            hosting: Hosting::default(),
            quiz: Quiz::default(),
            before_quiz: None,
            cells_asked: Vec::new(),
            students: String::new(),
            pictures: Vec::new(),
            _listeners: input::listen(&send),
            send,
        };
        host::tell("ready", &[]);
        app.read_address();
        app.take_quiz_progress();
        // Before the first paint, so that a link never flashes another maze.
        app.work_for(working::Pace::Unseen.milliseconds());
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Tick => return self.tick(),
            Message::WriteAddress if self.tabs.is_settled() => return self.write_address(),
            Message::WriteAddress => self.pacer.note_address_written(),
            Message::ReadAddress => self.read_address(),
            Message::News(news) => self.hear(news),
            Message::Key(event) => self.press(&event),
            Message::Opened(opened) => self.read(opened),
            Message::StopErrand => _ = self.errands.pop_front(),
            Message::FromWorker((job, message)) => {
                self.tabs.deliver(&job, &message).unwrap_or_else(|why| self.refuse(why));
            }
            Message::Host(Ok(order)) => self.hosting.orders.push_back(order),
            Message::Host(Err(why)) => self.refuse(why),
            Message::Tab(name) => self.change_view(name),
            Message::Dialog(dialog) => {
                self.dialogs_closed += usize::from(dialog.is_none());
                self.dialog = dialog;
                if matches!(self.dialog, Some(Dialog::Share | Dialog::Embed)) {
                    self.begin_sharing();
                }
            }
            Message::Frame(name, text) => {
                let outcome = self.tabs.house.frame.borrow_mut().set(name, &text);
                self.report(outcome);
            }
            Message::Sharing(name, text) => {
                self.set_sharing(name, &text).unwrap_or_else(|why| self.refuse(why));
            }
            Message::Copied(status) => self.sharing.status = status,
            Message::Quiz(step) => {
                let outcome = self.take_move(step);
                self.report(outcome);
            }
            Message::Print => save::lay_out_for_print(&*self.tabs.view().borrow()),
            Message::Dismiss => (self.notice, self.is_address_held) = (None, false),
        }
        self.obey_host();
        self.tabs.employ(&self.send.reform(Message::FromWorker));
        // However many events come, the page is drawn once a frame.
        self.pacer.request_frame();
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.page()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.draw_after_panels();
    }
}

impl App {
    fn frame(&self) -> Frame {
        self.tabs.house.frame.borrow().clone()
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Changed => {}
            News::Done(what) => self.notice = Some(Notice::Done(what.into())),
            News::Tried(result) => self.report(result),
            News::Go(pairs) => {
                let opened = pairs.and_then(|pairs| self.follow_link(pairs));
                self.dialog = None;
                self.report(opened);
            }
            News::Save(saving) => self.save(saving),
            News::Tapped(cell) => self.quiz.tap(cell, self.tabs.view().borrow_mut().session_mut()),
        }
    }
}
