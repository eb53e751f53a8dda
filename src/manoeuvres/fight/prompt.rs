//! What a roll still waits for, so that a screen decides nothing.

use serde::Serialize;

use super::state::Combatant;
use super::{FightCommand, FightState, StandUp, StateKind};
use crate::dice::Dice;
use crate::error::{Fault, Result};
use crate::manoeuvres::blind::Sweep;
use crate::manoeuvres::check::Check;
use crate::manoeuvres::resolve::Plan;
use crate::manoeuvres::situation::Situation;
use crate::manoeuvres::{
    Answer, Attempt, BlindRoll, ChoiceKind, Circumstance, Counter, Creature, DiceRoll, Face,
    FaceOutcome, Manoeuvre, Odds, Preview, Strike, attack, charge,
};
use crate::read::{Id, Int};

/// The most totals that are listed for a throw of damage dice.
const MAX_TOTALS: i32 = 24;

/// A command as far as it has been filled in.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Prompt {
    /// The command to play, once it has all that it needs. It holds any damage that was rolled.
    pub ready: Option<FightCommand>,
    /// The sides of the die that it throws, if any.
    pub die: Option<i32>,
    pub preview: Option<Preview>,
    /// It is against AC, not CMD.
    pub attack_roll: bool,
    /// What the table may answer, where the target is unknown and the face does not settle it.
    pub words: Vec<FaceOutcome>,
    /// The face against every target, where that is unknown.
    pub blind: Option<BlindRoll>,
    pub damage: Option<DamageDice>,
    /// The damage that was given, or rolled for a hit.
    pub damage_roll: Option<i32>,
    /// Which of how many attacks this is, for a creature that has several.
    pub attack: Option<[i32; 2]>,
    /// `null` when nobody gets one.
    pub opportunity: Option<OpportunityPrompt>,
    /// For a charge at someone who could strike.
    pub counter: Option<Counter>,
    /// Who could help, where allies count.
    pub helpers: Vec<Helper>,
    pub caution: Option<Caution>,
}

/// Damage dice, and what each throw of them deals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DamageDice {
    pub dice: DiceRoll,
    /// For each sum of the faces from the least: the sum, the roll to give, and the damage dealt.
    /// Empty if there are too many.
    pub throws: Vec<[i32; 3]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OpportunityPrompt {
    /// Who may take it against one who stands up; the first is taken if none is named.
    pub strikers: Vec<Id>,
    /// Where THAC0 and AC are known.
    pub needs: Option<i32>,
    pub faces: Vec<Face>,
    pub damage: Option<DamageDice>,
    /// How it went, with any damage that was rolled.
    pub strike: Option<Strike>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Helper {
    pub id: Id,
    pub helping: bool,
}

/// An escape is a full attack action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Caution {
    TriedEscape,
    HasAttacked,
}

impl DamageDice {
    fn of(dice: DiceRoll, dealt: &dyn Fn(i32) -> i32) -> Self {
        let roll = |sum: i32| (sum + dice.plus).max(1);
        let sums = dice.count..=dice.count * dice.sides;
        let listed = sums.filter(|_| dice.count > 0 && dice.count * (dice.sides - 1) < MAX_TOTALS);
        Self { dice, throws: listed.map(|sum| [sum, roll(sum), dealt(roll(sum))]).collect() }
    }
}

impl OpportunityPrompt {
    fn of(check: &Check, striker: &Creature, strike: Option<Strike>) -> Self {
        Self {
            strikers: Vec::new(),
            needs: Odds::of(&|face| check.judge(face)).needs,
            faces: Face::all(check),
            damage: striker.damage.as_ref().map(|it| DamageDice::of(it.attacks()[0], &|roll| roll)),
            strike,
        }
    }
}

impl Prompt {
    /// The outcome of an attempt whose target is unknown, once the table has given it.
    fn ask(
        &mut self,
        situation: &Situation,
        plan: &Plan,
        face: Option<i32>,
        told: Option<FaceOutcome>,
    ) -> Option<FaceOutcome> {
        if plan.stopped {
            return Some(FaceOutcome::Failure);
        }
        // Without THAC0 a face would tell nothing.
        self.die = self.die.filter(|_| plan.check.target.is_some());
        if let Some(face) = face.filter(|_| self.die.is_some()) {
            return self.hear(situation.blind_roll(plan, face), told);
        }
        if self.attack_roll {
            self.words = vec![FaceOutcome::Success, FaceOutcome::Failure];
        }
        told.filter(|told| self.words.contains(told))
    }

    /// Takes the GM's word on a blind roll, or does without one that the face makes needless.
    fn hear(&mut self, blind: BlindRoll, told: Option<FaceOutcome>) -> Option<FaceOutcome> {
        let outcomes: Vec<_> = blind.outcomes.iter().map(|span| span.outcome).collect();
        self.blind = Some(blind);
        if let [only] = outcomes[..] {
            return Some(only);
        }
        self.words = outcomes;
        told.filter(|told| self.words.contains(told))
    }
}

fn as_told(command: FightCommand, outcome: FaceOutcome) -> FightCommand {
    FightCommand::Told { command: command.into(), outcome }
}

impl FightState {
    /// Looks at an `attempt`, a `choose` or a `standUp`, bare or `told`, that may lack its dice. What
    /// no longer applies is dropped, and `dice` rolls the damage of a hit.
    pub fn prompt(&self, command: &FightCommand, dice: &mut Dice) -> Result<Prompt> {
        let (command, told) = match command {
            FightCommand::Told { command, outcome } => (&**command, Some(*outcome)),
            bare => (bare, None),
        };
        match command {
            FightCommand::Attempt(attempt) => self.prompt_attempt(attempt.clone(), told, dice),
            FightCommand::Choose(answer) => self.prompt_answer(answer, told, dice),
            FightCommand::StandUp(standing) => self.prompt_standing(standing.clone(), dice),
            _ => Err(Fault::UnknownWord { known: vec!["attempt", "choose", "standUp"] }.at("type")),
        }
    }

    fn prompt_attempt(
        &self,
        mut attempt: Attempt<Id>,
        told: Option<FaceOutcome>,
        dice: &mut Dice,
    ) -> Result<Prompt> {
        let mut situation = self.situation(&attempt)?;
        if !situation.provokes()? {
            situation.how.opportunity = None;
        }
        situation.roll_opportunity_damage(dice)?;
        attempt.circumstances.opportunity = situation.how.opportunity;
        let mut prompt = self.describe(&attempt, &mut situation)?;
        let allowed = situation.reasons()?.enforce(situation.how.r#override).is_ok();
        let Some(plan) = situation.plan().ok().filter(|_| allowed) else { return Ok(prompt) };

        let how = &mut attempt.circumstances;
        let face = how.d20.map(Int::get);
        let is_known = plan.check.target.is_some() && !situation.blind;
        let as_word = |hit| if hit { FaceOutcome::Success } else { FaceOutcome::Failure };
        let told = told.or(how.hit.filter(|_| prompt.attack_roll).map(as_word));
        let word = if is_known { None } else { prompt.ask(&situation, &plan, face, told) };
        if word.is_none() && !(is_known && (face.is_some() || plan.stopped)) {
            return Ok(prompt);
        }
        // An attack roll takes its word as `hit`, which needs no face.
        how.hit = word.filter(|_| prompt.attack_roll).map(|word| word == FaceOutcome::Success);
        how.d20 = how.d20.filter(|_| plan.check.target.is_some());
        situation.how.hit = how.hit;
        situation.roll_damage(situation.verdict(&plan, face).is_some_and(|it| it.success), dice)?;
        how.damage_roll = situation.how.damage_roll;
        prompt.damage_roll = how.damage_roll.map(Int::get);
        let command = FightCommand::Attempt(attempt);
        prompt.ready = Some(match word.filter(|_| !prompt.attack_roll) {
            Some(outcome) => as_told(command, outcome),
            None => command,
        });
        Ok(prompt)
    }

    /// All that does not depend on the attempt's own die.
    fn describe(&self, attempt: &Attempt<Id>, situation: &mut Situation) -> Result<Prompt> {
        let actor = self.get(&attempt.actor, "actor")?;
        let preview = situation.preview_even_blind()?;
        let check = situation.opportunity_check();
        let strike = situation.how.opportunity.map(|taken| taken.strike(&check)).transpose()?;
        let attack_roll = attempt.manoeuvre.is_attack_roll();
        let number =
            situation.how.attack_number.filter(|_| attack_roll && actor.attacks_a_round() > 1);
        Ok(Prompt {
            die: (!preview.stopped).then_some(20),
            attack_roll,
            damage: attack::dice(situation)?
                .map(|dice| DamageDice::of(dice, &|roll| attack::dealt(situation, roll))),
            attack: number.map(|number| [number.get(), actor.attacks_a_round() as i32]),
            opportunity: preview
                .provokes
                .then(|| OpportunityPrompt::of(&check, situation.opponent.creature, strike)),
            counter: charge::counter(situation),
            helpers: match preview.asks.contains(&Circumstance::Allies) {
                true => self.helpers(actor, &attempt.opponent),
                false => Vec::new(),
            },
            caution: match attempt.manoeuvre {
                Manoeuvre::Escape => (actor.part.attacks > 0).then_some(Caution::HasAttacked),
                other => (other.opens() && actor.part.tried_escape).then_some(Caution::TriedEscape),
            },
            preview: Some(preview),
            ..Prompt::default()
        })
    }

    fn helpers(&self, actor: &Combatant, opponent: &Id) -> Vec<Helper> {
        let friends = self.combatants.iter().filter(|it| it.id != actor.id && it.id != *opponent);
        let helper = |it: &Combatant| {
            let helping = it.other(StateKind::Helping) == Some(&actor.id);
            let able = it.side == actor.side
                && !it.is(StateKind::Down)
                && self.against_helping(it).is_none();
            (helping || able).then(|| Helper { id: it.id.clone(), helping })
        };
        friends.filter_map(helper).collect()
    }

    fn prompt_answer(
        &self,
        answer: &Answer,
        told: Option<FaceOutcome>,
        dice: &mut Dice,
    ) -> Result<Prompt> {
        let offer = self.offer_of(answer.choice)?;
        let command = FightCommand::Choose(answer.clone());
        match answer.choice {
            ChoiceKind::Reverse => {
                self.prompt_attempt(offer.attempt(Manoeuvre::Reverse, answer), told, dice)
            }
            ChoiceKind::Damage => {
                Ok(Prompt { die: Some(3), ready: answer.d3.map(|_| command), ..Prompt::default() })
            }
            ChoiceKind::Acrobatics => {
                let mut situation = self.situation(&offer.attempt(offer.manoeuvre, answer))?;
                situation.blind = situation.lacks_target();
                let check = situation.acrobatics_check(answer.bonus)?;
                let preview = Preview::of_check(check.clone());
                let mut prompt = Prompt { die: Some(20), ..Prompt::default() };
                prompt.preview =
                    Some(if situation.blind { preview.without_target() } else { preview });
                prompt.ready = answer.d20.and_then(|face| match situation.blind {
                    true => Some(as_told(
                        command,
                        prompt.hear(Sweep::plain(&Plan::of(check), face.get()).roll(), told)?,
                    )),
                    false => Some(command),
                });
                Ok(prompt)
            }
            _ => Ok(Prompt { ready: Some(command), ..Prompt::default() }),
        }
    }

    fn prompt_standing(&self, mut standing: StandUp, dice: &mut Dice) -> Result<Prompt> {
        let riser = self.get(&standing.id, "id")?;
        let able = |it: &&Combatant| {
            it.side != riser.side && self.figure(it).stance.can_make_opportunity_attack()
        };
        let strikers: Vec<_> =
            self.combatants.iter().filter(able).map(|it| it.id.clone()).collect();
        standing.by = standing.by.or_else(|| strikers.first().cloned());
        let mut opportunity = None;
        if let Some(by) = &standing.by {
            let (striker, strike) =
                (self.get(by, "by")?, self.strike_at_one_standing(&standing, dice)?);
            if let Some((taken, damage)) =
                standing.opportunity.as_mut().zip(strike.and_then(|it| it.damage))
            {
                taken.damage = Some(Int::clamped(damage));
            }
            let prompt = OpportunityPrompt::of(
                &self.attack_check(striker, riser),
                &striker.creature,
                strike,
            );
            opportunity = Some(OpportunityPrompt { strikers, ..prompt });
        }
        Ok(Prompt {
            ready: Some(FightCommand::StandUp(standing)),
            opportunity,
            ..Prompt::default()
        })
    }
}
