//! What an attempt is worth before the die is thrown, from the real rule run on all twenty faces.

use macro_rules_attribute::macro_rules_derive;
use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::attempt::Distance;
use super::check::{Check, Verdict};
use super::outcome::Consequences;
use super::situation::{Pair, Situation};
use super::{
    Attempt, Character, ChoiceKind, Circumstance, Circumstances, Effect, Manoeuvre, Reason, Sum,
    Who, charge,
};
use crate::error::{Fault, Result};
use crate::rulings::Rulings;
use crate::shapes::Listed;

/// Both are `null` when the target is unknown; `needs` also when no face succeeds.
#[derive(Clone, Debug, PartialEq, Serialize, Copy, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    /// The exact probability of success, from 0 to 1.
    pub chance: Option<f64>,
    /// The lowest face that succeeds.
    pub needs: Option<i32>,
}

#[macro_rules_derive(Listed)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum FaceOutcome {
    /// The actor falls.
    Backfire,
    Failure,
    Success,
    /// A success that can also floor the opponent.
    KnockDown,
}

/// What one face of the d20 gives.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Face {
    pub outcome: FaceOutcome,
    /// How far it pushes.
    pub feet: Option<i32>,
}

/// The chances of what can go wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Copy, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Risk {
    /// The actor falls.
    pub fall: f64,
    /// The defender may sidestep.
    pub sidestep: f64,
}

/// One manoeuvre against one opponent. A forbidden one has `reasons`, and `null` figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub manoeuvre: Manoeuvre,
    pub chance: Option<f64>,
    pub needs: Option<i32>,
    pub provokes: bool,
    pub reasons: Vec<Reason>,
    /// Size leaves only a natural 20.
    pub natural_only: bool,
    pub risk: Option<Risk>,
}

/// All that a screen shows before a roll. The figures are there even if the roll is forbidden.
#[derive(Clone, Debug, PartialEq, Serialize, Default)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    pub odds: Odds,
    pub reasons: Vec<Reason>,
    /// Whether `override` would let it through.
    pub waivable: bool,
    pub natural_only: bool,
    pub modifiers: Sum,
    pub target: Option<Sum>,
    /// `target` leaves out the DEX bonus to AC that the opponent loses by holding someone,
    /// because their sheet does not give it.
    pub dex_ac_unknown: bool,
    /// From 1 to 20; empty when the target is unknown.
    pub faces: Vec<Face>,
    pub risk: Option<Risk>,
    pub provokes: bool,
    /// The opportunity attack given ends the attempt: there is nothing left to roll.
    pub stopped: bool,
    /// The change to the actor's AC against the opportunity attack; negative is worse.
    pub opportunity_ac: i32,
    /// The face that the opportunity attack needs, where THAC0 and AC are known.
    pub opportunity_needs: Option<i32>,
    /// The circumstances that matter here.
    pub asks: Vec<Circumstance>,
    /// The circumstances used: those given, and those that a fight knows.
    pub circumstances: Circumstances,
    /// For charges: the least starting distance, and the one that gives the best bonus.
    pub distances: Option<[i32; 2]>,
}

/// Who would try a manoeuvre on whom. `Who` is a character, or an id in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Matchup<Who = Character> {
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    pub actor: Who,
    #[cfg_attr(feature = "typescript", ts(optional = false))]
    pub opponent: Who,
    /// The starting distance; left out, the least that each charge allows.
    pub distance: Option<Distance>,
}

/// The chance of an attempt, and the face that it needs.
pub fn odds(attempt: &Attempt, rulings: &Rulings) -> Result<Odds> {
    let pair = Pair::of(attempt)?;
    let situation = pair.situation(attempt.manoeuvre, &attempt.circumstances, rulings);
    situation.reasons()?.enforce(situation.how.r#override)?;
    situation.odds()
}

/// All that is known of an attempt before its roll.
pub fn preview(attempt: &Attempt, rulings: &Rulings) -> Result<Preview> {
    Pair::of(attempt)?.situation(attempt.manoeuvre, &attempt.circumstances, rulings).preview()
}

/// The five manoeuvres side by side.
pub fn advise(matchup: &Matchup, rulings: &Rulings) -> Result<Vec<Advice>> {
    let pair = Pair::new([(&matchup.actor, "actor"), (&matchup.opponent, "opponent")])?;
    let how = Circumstances { distance: matchup.distance, ..Circumstances::default() };
    let mut rows = Vec::new();
    for manoeuvre in Manoeuvre::OPENINGS {
        rows.push(pair.situation(manoeuvre, &how, rulings).preview()?.advice(manoeuvre));
    }
    Ok(rows)
}

impl Odds {
    pub(super) fn of(judge: &dyn Fn(i32) -> Option<Verdict>) -> Self {
        let succeeds = |face: &i32| judge(*face).is_some_and(|verdict| verdict.success);
        Self {
            chance: judge(1).map(|_| share((1..=20).filter(succeeds).count())),
            needs: (1..=20).find(succeeds),
        }
    }
}

fn share(faces: usize) -> f64 {
    faces as f64 / 20.0
}

impl Face {
    fn of(verdict: Verdict, Consequences { effects, choices }: &Consequences) -> Self {
        let outcome = if choices.iter().any(|choice| choice.r#type == ChoiceKind::KnockDown) {
            FaceOutcome::KnockDown
        } else if verdict.success {
            FaceOutcome::Success
        } else if effects.iter().any(|effect| matches!(effect, Effect::Prone { who: Who::Actor })) {
            FaceOutcome::Backfire
        } else {
            FaceOutcome::Failure
        };
        let feet = effects.iter().find_map(|effect| match effect {
            Effect::Push { feet, .. } => Some(*feet),
            _ => None,
        });
        Self { outcome, feet }
    }
}

impl Preview {
    /// A roll that has no consequences of its own to show.
    pub(super) fn of_check(check: Check) -> Self {
        let verdicts = (1..=20).filter_map(|face| check.judge(face));
        Self {
            odds: Odds::of(&|face| check.judge(face)),
            faces: verdicts.map(|verdict| Face::of(verdict, &Consequences::default())).collect(),
            asks: vec![Circumstance::Bonus],
            modifiers: check.modifiers,
            target: check.target,
            ..Self::default()
        }
    }

    pub(super) fn advice(self, manoeuvre: Manoeuvre) -> Advice {
        let allowed = self.reasons.is_empty();
        Advice {
            manoeuvre,
            chance: self.odds.chance.filter(|_| allowed),
            needs: self.odds.needs.filter(|_| allowed),
            provokes: self.provokes,
            natural_only: self.natural_only,
            risk: self.risk.filter(|_| allowed),
            reasons: self.reasons,
        }
    }
}

impl Situation<'_> {
    pub(super) fn odds(&self) -> Result<Odds> {
        let plan = self.plan()?;
        Ok(Odds::of(&|face| plan.judge(face)))
    }

    fn preview(&self) -> Result<Preview> {
        let plan = self.plan()?;
        let (mut faces, mut falls, mut sidesteps) = (Vec::new(), 0, 0);
        for verdict in (1..=20).filter_map(|face| plan.judge(face)) {
            let consequences = self.consequences(&plan, verdict);
            let face = Face::of(verdict, &consequences);
            falls += usize::from(face.outcome == FaceOutcome::Backfire);
            sidesteps +=
                consequences.choices.iter().filter(|it| it.r#type == ChoiceKind::Sidestep).count();
            faces.push(face);
        }
        let opportunity = self.opportunity_check();
        let ac_counts = self.manoeuvre == Manoeuvre::Charge || self.rulings.ac_lowers_cmd;
        Ok(Preview {
            odds: Odds::of(&|face| plan.judge(face)),
            natural_only: plan.check.natural_only,
            modifiers: plan.check.modifiers,
            target: plan.check.target,
            dex_ac_unknown: ac_counts && self.opponent.loses_unknown_ac(),
            faces,
            risk: Some(Risk { fall: share(falls), sidestep: share(sidesteps) }),
            provokes: plan.provokes,
            stopped: plan.stopped,
            opportunity_ac: self.opportunity_ac().total,
            opportunity_needs: Odds::of(&|face| opportunity.judge(face)).needs,
            ..self.preview_without_figures(self.reasons()?.0)
        })
    }

    /// A preview in which a missing field is one more reason, since a fight takes partial sheets.
    pub(super) fn lenient_preview(&self) -> Result<Preview> {
        self.preview().or_else(|error| {
            if !matches!(error.fault, Fault::Missing) {
                return Err(error);
            }
            let mut reasons = self.reasons().unwrap_or_default().0;
            reasons.push(Reason::Incomplete { path: error.path.clone() });
            Ok(self.preview_without_figures(reasons))
        })
    }

    fn preview_without_figures(&self, reasons: Vec<Reason>) -> Preview {
        let runs = matches!(self.manoeuvre, Manoeuvre::Charge | Manoeuvre::ChargingBullRush);
        let is_charge = self.manoeuvre == Manoeuvre::Charge;
        let escapes = self.manoeuvre == Manoeuvre::Escape;
        let in_hold = escapes || self.manoeuvre == Manoeuvre::Maintain;
        let could_counter = self.opponent.stance.can_make_opportunity_attack()
            && charge::is_armed_to_counter(self).unwrap_or(true);
        let asks = Circumstance::ALL.iter().copied().filter(|circumstance| match circumstance {
            Circumstance::Bonus => true,
            Circumstance::Flanking => is_charge || (self.rulings.to_hit_on_cma && !in_hold),
            Circumstance::Allies => {
                in_hold || matches!(self.manoeuvre, Manoeuvre::Grapple | Manoeuvre::Reverse)
            }
            Circumstance::Distance | Circumstance::Hasted | Circumstance::Mounted => runs,
            Circumstance::Skill => escapes && self.actor.creature.escape_artist.is_some(),
            Circumstance::ExpectsCharge => is_charge && could_counter,
        });
        Preview {
            waivable: reasons.iter().all(Reason::is_waivable),
            reasons,
            provokes: self.provokes().unwrap_or(true),
            asks: asks.collect(),
            circumstances: self.how.clone(),
            distances: runs.then(|| charge::distances(self.manoeuvre)),
            ..Preview::default()
        }
    }
}
