//! What one combatant can start against another, for a screen to offer.

use serde::Serialize;

use super::{FightState, StateKind};
use crate::error::Result;
use crate::manoeuvres::situation::Situation;
use crate::manoeuvres::{
    Advice, Answer, Attempt, ChoiceKind, Circumstances, Manoeuvre, Odds, Preview,
};
use crate::read::{Id, Int};

/// The ordinary attack, or one of the five manoeuvres.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    pub advice: Advice,
    /// What is added to the d20, which is all there is to show where the target is unknown.
    pub modifier: i32,
}

impl Situation<'_> {
    /// Where the opponent's sheet lacks the target, all but what depends on it.
    pub(super) fn preview_even_blind(&mut self) -> Result<Preview> {
        self.blind = self.lacks_target();
        let preview = self.lenient_preview()?;
        Ok(if self.blind { preview.without_target() } else { preview })
    }
}

impl Preview {
    pub(super) fn without_target(self) -> Self {
        Self { odds: Odds::default(), target: None, faces: Vec::new(), risk: None, ..self }
    }
}

impl FightState {
    /// The ordinary attack, then the five manoeuvres, beside the one that is being prepared. Only
    /// that one has its start and its opportunity attack. Nothing for a move in a hold.
    pub fn openings(&self, prepared: &Attempt<Id>) -> Result<Vec<Opening>> {
        let mut openings = Vec::new();
        if !prepared.manoeuvre.opens() {
            return Ok(openings);
        }
        for manoeuvre in [Manoeuvre::Attack].into_iter().chain(Manoeuvre::OPENINGS) {
            let mut attempt = Attempt { manoeuvre, ..prepared.clone() };
            if manoeuvre != prepared.manoeuvre {
                let how = attempt.circumstances;
                attempt.circumstances = Circumstances { distance: None, opportunity: None, ..how };
            }
            let preview = self.situation(&attempt)?.preview_even_blind()?;
            openings.push(Opening {
                modifier: preview.modifiers.total,
                advice: preview.advice(manoeuvre),
            });
        }
        Ok(openings)
    }

    /// The answers to the offer that would change something, each ready but for its die.
    pub fn answers(&self) -> Vec<Answer> {
        let Some(offer) = &self.offer else { return Vec::new() };
        let opponent_is = |state| self.get(&offer.opponent, "").is_ok_and(|it| it.is(state));
        let mut answers = Vec::new();
        for choice in &offer.choices {
            let answer = Answer::from(choice.r#type);
            match answer.choice {
                ChoiceKind::Pin if opponent_is(StateKind::Pinned) => {}
                ChoiceKind::Acrobatics => {
                    answers.push(Answer { bonus: Some(Int::clamped(0)), ..answer })
                }
                ChoiceKind::Drag if !opponent_is(StateKind::Prone) => {
                    answers.extend([answer.clone(), Answer { floor: Some(true), ..answer }]);
                }
                _ => answers.push(answer),
            }
        }
        answers
    }
}
