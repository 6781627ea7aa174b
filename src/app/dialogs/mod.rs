//! The dialogs. Each one that is open is a [`Dialog`], which holds whatever is its own.

mod award;
mod briefing;
mod confirm;
mod figures;
mod notice;
mod paint_shop;
mod results;
mod settings;
mod shop;
mod sprint_setup;
mod toolbox;
pub mod transfer;

use std::any::Any;

use slint::ComponentHandle;
use tinsel_traffic_ui::{self as ui, AppWindow, Ending, Sheet, Teaching};

use self::confirm::Confirm;
pub use self::figures::present_figures;
pub use self::notice::present_trouble;
pub use self::settings::present_settings;
use super::context::{Briefing, Card, Context, Next, Story, Updater};
use super::drawing::views::synced;
use super::play::car::rivals;
use super::play::christmas::chaos;
use super::services::audio::Sound;
use crate::car::Sprint;
use crate::platform::translated_name;
use crate::progress::Ladder;

pub enum Dialog {
    About,
    Award,
    BattleSetup,
    /// The Codex under it knows which.
    Blueprint,
    Briefing(Briefing),
    Card(Card),
    /// These two may offer another try, with its boosters.
    Confirm(Confirm, Option<Briefing>),
    Defeat(Briefing),
    Language,
    /// At a lot, from its defeat.
    Look,
    /// The first of those that are waiting, which outlast any screen.
    Notice,
    PaintShop,
    Pause,
    RivalChoice,
    Rules,
    Scores,
    Settings,
    Shop,
    SprintSetup,
    Standings,
    Story(Story),
    Toolbox,
    /// Zen's, finished and lit.
    Tree,
    Victory,
}

pub fn connect(window: &AppWindow, updater: &impl Updater) {
    briefing::connect(window, updater);
    confirm::connect(window, updater);
    notice::connect(window, updater);
    paint_shop::connect(window, updater);
    results::connect(window, updater);
    settings::connect(window, updater);
    shop::connect(window, updater);
    sprint_setup::connect(window, updater);
    toolbox::connect(window, updater);
}

impl Dialog {
    /// `None` for one that cannot be opened without its data.
    pub fn new(sheet: Sheet, context: &Context) -> Option<Self> {
        Some(match sheet {
            Sheet::None | Sheet::Briefing | Sheet::Card | Sheet::Confirm | Sheet::Story => {
                return None;
            }
            Sheet::About => Self::About,
            Sheet::Language => Self::Language,
            Sheet::Award => Self::Award,
            Sheet::BattleSetup => Self::BattleSetup,
            Sheet::Blueprint => Self::Blueprint,
            Sheet::Defeat => Self::Defeat(context.next_try()?),
            Sheet::Look => Self::Look,
            Sheet::Notice => Self::Notice,
            Sheet::PaintShop => Self::PaintShop,
            Sheet::Pause => Self::Pause,
            Sheet::RivalChoice => Self::RivalChoice,
            Sheet::Rules => Self::Rules,
            Sheet::Scores => Self::Scores,
            Sheet::Settings => Self::Settings,
            Sheet::Shop => Self::Shop,
            Sheet::SprintSetup => Self::SprintSetup,
            Sheet::Standings => Self::Standings,
            Sheet::Toolbox => Self::Toolbox,
            Sheet::Tree => Self::Tree,
            Sheet::Victory => Self::Victory,
        })
    }

    /// The question to put before that ending, if there is need of one.
    pub fn before(ending: Ending, context: &Context) -> Option<Self> {
        let confirm = Confirm::new(ending, &context.progress)?;
        Some(Self::Confirm(confirm, context.next_try().filter(|_| ending == Ending::Restart)))
    }

    /// Which `.slint` dialog shows it.
    pub fn sheet(&self) -> Sheet {
        match self {
            Self::About => Sheet::About,
            Self::Language => Sheet::Language,
            Self::Award => Sheet::Award,
            Self::BattleSetup => Sheet::BattleSetup,
            Self::Blueprint => Sheet::Blueprint,
            Self::Briefing(_) => Sheet::Briefing,
            Self::Card(_) => Sheet::Card,
            Self::Confirm(..) => Sheet::Confirm,
            Self::Defeat(_) => Sheet::Defeat,
            Self::Look => Sheet::Look,
            Self::Notice => Sheet::Notice,
            Self::PaintShop => Sheet::PaintShop,
            Self::Story(_) => Sheet::Story,
            Self::Pause => Sheet::Pause,
            Self::RivalChoice => Sheet::RivalChoice,
            Self::Rules => Sheet::Rules,
            Self::Scores => Sheet::Scores,
            Self::Settings => Sheet::Settings,
            Self::Shop => Sheet::Shop,
            Self::SprintSetup => Sheet::SprintSetup,
            Self::Standings => Sheet::Standings,
            Self::Toolbox => Sheet::Toolbox,
            Self::Tree => Sheet::Tree,
            Self::Victory => Sheet::Victory,
        }
    }

    /// What its callbacks and jobs may change.
    pub fn data_mut(&mut self) -> Vec<&mut dyn Any> {
        match self {
            Self::Briefing(briefing) | Self::Defeat(briefing) => vec![briefing],
            Self::Card(card) => vec![card],
            Self::Confirm(confirm, None) => vec![confirm],
            Self::Confirm(confirm, Some(next_try)) => vec![confirm, next_try],
            Self::About
            | Self::Language
            | Self::Look
            | Self::Award
            | Self::BattleSetup
            | Self::Blueprint
            | Self::Notice
            | Self::PaintShop
            | Self::Pause
            | Self::RivalChoice
            | Self::Rules
            | Self::Scores
            | Self::Settings
            | Self::Shop
            | Self::SprintSetup
            | Self::Standings
            | Self::Story(_)
            | Self::Toolbox
            | Self::Tree
            | Self::Victory => Vec::new(),
        }
    }

    pub fn opening_sound(&self, context: &Context) -> Sound {
        match self {
            Self::Victory => Sound::Victory,
            Self::Scores if context.progress.run().is_some() => Sound::Victory,
            Self::Defeat(_) => Sound::Defeat,
            Self::Tree => Sound::TreeDone,
            Self::Award | Self::Standings => Sound::Prize,
            Self::About
            | Self::Language
            | Self::Look
            | Self::BattleSetup
            | Self::Blueprint
            | Self::Briefing(_)
            | Self::Card(_)
            | Self::Confirm(..)
            | Self::Notice
            | Self::PaintShop
            | Self::Pause
            | Self::RivalChoice
            | Self::Rules
            | Self::Scores
            | Self::Settings
            | Self::Shop
            | Self::SprintSetup
            | Self::Story(_)
            | Self::Toolbox => Sound::Dialog,
        }
    }

    pub fn present(&self, window: &AppWindow, context: &Context) {
        match self {
            Self::Award => award::present(window, context),
            Self::Briefing(data) => briefing::present(window, data, context),
            Self::Card(card) => present_card(window, card),
            Self::Confirm(confirm, next_try) => {
                confirm::present(window, confirm, next_try.is_some());
                if let Some(next_try) = next_try {
                    briefing::present(window, next_try, context);
                }
            }
            Self::Defeat(next_try) => {
                results::present_defeat(window, &context.progress);
                briefing::present(window, next_try, context);
            }
            Self::Notice => notice::present(window, context),
            Self::PaintShop => paint_shop::present(window, context),
            Self::Story(story) => present_story(window, *story, context),
            Self::BattleSetup => {
                rivals::present_ladder(window, Ladder::Battle, &context.progress.profile)
            }
            Self::RivalChoice => {
                rivals::present_ladder(window, Ladder::Sprint, &context.progress.profile)
            }
            Self::Scores => chaos::present(window, &context.progress),
            Self::Shop => shop::present(window, &context.progress.profile),
            Self::SprintSetup => sprint_setup::present(window, context),
            Self::Toolbox => toolbox::present(window, &context.progress),
            Self::Victory => results::present_victory(window, context),
            // These show only what the shell, or the screen under them, presents.
            Self::About
            | Self::Language
            | Self::Look
            | Self::Blueprint
            | Self::Pause
            | Self::Rules
            | Self::Settings
            | Self::Standings
            | Self::Tree => {}
        }
    }

    /// Its close button does the same.
    pub fn back(&self, context: &mut Context) -> Next {
        match self {
            Self::Victory | Self::Defeat(_) => Next::End(Ending::Leave),
            Self::Scores if context.progress.run().is_some() => context.leave_game(),
            Self::Standings => {
                if context.progress.sprint().is_some_and(Sprint::is_over) {
                    context.progress.close_sprint();
                }
                context.leave_game()
            }
            Self::Award => {
                context.collect_award();
                context.play(Sound::Coins);
                Next::CloseDialog
            }
            Self::Tree => {
                context.progress.plant_trees();
                context.play(Sound::Coins);
                Next::CloseDialog
            }
            Self::Card(card) => {
                context.progress.profile.met.extend(card.lessons.iter().map(|&id| id.to_owned()));
                Next::CloseDialog
            }
            Self::Story(story) => {
                let key = story.key(context.campaign());
                context.progress.profile.met.insert(key);
                Next::CloseDialog
            }
            Self::Notice => {
                context.saving.notices.pop_front();
                Next::CloseDialog
            }
            Self::About
            | Self::Language
            | Self::Look
            | Self::BattleSetup
            | Self::Blueprint
            | Self::Briefing(_)
            | Self::Confirm(..)
            | Self::PaintShop
            | Self::Pause
            | Self::RivalChoice
            | Self::Rules
            | Self::Scores
            | Self::Settings
            | Self::Shop
            | Self::SprintSetup
            | Self::Toolbox => Next::CloseDialog,
        }
    }
}

fn present_card(window: &AppWindow, card: &Card) {
    let view = window.global::<Teaching>();
    view.set_topics(synced(view.get_topics(), card.topics.iter().copied()));
    view.set_sprite(card.sprite.clone());
}

fn present_story(window: &AppWindow, story: Story, context: &Context) {
    let (view, campaign) = (window.global::<ui::Story>(), context.campaign());
    let chapter = &campaign.chapters()[story.chapter];
    view.set_chapter_id(chapter.id.as_str().into());
    view.set_chapter(translated_name(&chapter.name));
    view.set_has_closing(
        story.is_replay && campaign.is_complete(chapter, &context.progress.profile),
    );
    view.set_is_last(story.chapter + 1 == campaign.chapters().len());
}
