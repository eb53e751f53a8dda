//! What must be true of any fight. The scenarios, the properties and the fuzzer all check it.

use boutoir::manoeuvres::fight::{Condition, Fight, StateKind};

/// Holds have two sides that agree, and no state names someone who is down or gone.
pub fn nothing_dangles(fight: &Fight) {
    let view = fight.state().view();
    let find = |id: &str| {
        let found = view.combatants.iter().find(|it| *it.id == *id);
        found.unwrap_or_else(|| panic!("{id} is named, but is not in the fight"))
    };
    let stands = |id: &str| !find(id).states.contains(&StateKind::Down);
    for combatant in &view.combatants {
        let id = &combatant.id;
        let mut holds = 0;
        for condition in &combatant.status.conditions {
            let other = match condition {
                Condition::Held { by } => {
                    let holds_them = |it: &Condition| matches!(it, Condition::Holding { target, .. } if target == id);
                    assert!(find(by).status.conditions.iter().any(holds_them));
                    holds += 1;
                    by
                }
                Condition::Holding { target, .. } => {
                    let held = Condition::Held { by: id.clone() };
                    assert!(find(target).status.conditions.contains(&held));
                    holds += 1;
                    target
                }
                Condition::Helping { ally } => ally,
                Condition::Flanked { by: Some(by) } => by,
                _ => continue,
            };
            assert!(other != id && stands(id) && stands(other), "{id:?} is {condition:?}");
        }
        let is = |state| combatant.states.contains(&state);
        assert!(holds <= 1, "{id:?} is in several holds");
        assert!(!is(StateKind::Pinned) || is(StateKind::Held), "{id:?} is pinned by nobody");
        let busy = holds == 1 || is(StateKind::Tied);
        assert!(!(busy && is(StateKind::Helping)), "{id:?} has no hand free to help");
    }
    if let Some(offer) = &view.offer {
        assert!(stands(&offer.actor) && stands(&offer.opponent), "{offer:?}");
    }
    assert!(view.acting.len() < 2 || view.sides.is_some(), "several have the turn");
    match &view.active {
        Some(id) => assert!(!find(id).had_turn, "{id:?} has a second turn"),
        None => {
            let anyone = view.combatants.iter().any(|it| it.can_act);
            assert_eq!(view.awaits_initiative, anyone, "nobody has the turn");
        }
    }
}

/// Saving then opening gives the same state, the same history and the same save.
pub fn reopens_the_same(fight: &Fight) {
    let save = fight.save();
    let reopened = Fight::open(&save).unwrap_or_else(|error| panic!("{error}\n{save}"));
    assert_eq!(reopened.state(), fight.state());
    assert_eq!(reopened.position(), fight.position());
    assert_eq!(reopened.save(), save);
}
