//! Any stream of commands in a confrontation, in or out of place.

#![no_main]

#[path = "../../manoeuvres/picks.rs"]
#[expect(dead_code, reason = "the manoeuvres' sheets are of no use here")]
mod picks;

use boutoir::malefices::confrontation::{Confrontation, ForcedMove, Plight, SpecialKind};
use boutoir::malefices::{DeedKind, Level};
use boutoir::{Fault, from_json};
use picks::Picks;
use serde_json::{Value, json};

const IDS: [&str; 5] = ["a", "b", "c", "d", "e"];
const COMMANDS: &str = "add edit remove promote setState engage disengage damage setRulings \
    begin declare repeat announce noSpecials perform parry dodge attack draw trade move redirect drop force \
    addSeveral keepFoes wound heal settleDamage catchUp sitOut setWay next nextPhase drawAmong";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut steps = bytes.split(|byte| *byte == b'\n').map(Picks);
    let picks = &mut steps.next().unwrap_or(Picks(&[]));
    let cast: Vec<_> =
        IDS[..4].iter().map(|id| json!({ "id": id, "character": sheet(picks) })).collect();
    let setup = json!({ "seed": picks.below(256), "cast": cast });
    let mut game = Confrontation::new(from_json(&setup.to_string()).unwrap()).unwrap();
    for mut picks in steps {
        let (before, view) = (game.state().clone(), game.state().view());
        let anyone_in = view.cast.iter().any(|role| {
            !role.states.iter().any(|state| matches!(state, Plight::Down | Plight::Away))
        });
        assert!(view.cue.is_some() || view.sequence == 0 || !anyone_in, "a dead end");
        let kind = match picks.below(3) {
            0 | 1 => view.cue.map_or("begin", |cue| cue.task.word()),
            _ => picks.one_of(&Vec::from_iter(COMMANDS.split(' '))),
        };
        let command = command(kind, &mut picks).to_string();
        match game.run(&from_json(&command).unwrap()) {
            Ok(_) => {
                let mut copy = game.clone();
                copy.undo().unwrap();
                assert_eq!(copy.state(), &before, "{command}");
            }
            Err(error) => {
                assert_ne!(error.fault, Fault::Damaged, "{command} made facts that do not fit");
                assert_eq!(game.state(), &before, "{command}");
            }
        }
    }
    assert_eq!(Confrontation::open(&game.save()).unwrap().state(), game.state());
    game.sequel().unwrap();
});

fn sheet(picks: &mut Picks) -> Value {
    let sheet = json!({ "initiative": picks.number(8, 11) });
    let damage = json!({ "normal": 1, "special": 3, "critical": 100 });
    picks.sometimes(
        2,
        sheet,
        &json!({
            "side": ["party"], "actions": [3], "constitution": [0, 4, 12],
            "thresholds": [{ "blade": 12, "shot": 14, "dodge": 9 }],
            "weapons": [{ "blade": damage, "shot": damage }],
        }),
    )
}

fn deed(picks: &mut Picks) -> Value {
    match picks.one_of(DeedKind::ALL) {
        kind if kind.is_attack() => json!({ "kind": kind, "target": picks.one_of(&IDS) }),
        kind => json!({ "kind": kind }),
    }
}

fn command(kind: &str, picks: &mut Picks) -> Value {
    let [id, other] = [picks.one_of(&IDS), picks.one_of(&IDS)];
    let none = || json!({});
    let (mut fields, options) = match kind {
        "add" | "edit" => (json!({ "id": id, "character": sheet(picks) }), none()),
        "addSeveral" => (json!({ "character": sheet(picks) }), json!({ "count": [3] })),
        "keepFoes" => (json!({ "ids": [id] }), none()),
        "wound" | "heal" => (json!({ "id": id, "amount": picks.number(0, 100) }), none()),
        "settleDamage" => (none(), json!({ "amount": [0, 5] })),
        "catchUp" => (json!({ "id": id }), json!({ "actions": [[{ "kind": "move" }]] })),
        "setWay" => (json!({ "way": picks.one_of(&["full", "orderOnly"]) }), none()),
        "drawAmong" => (json!({ "among": [id, other] }), none()),
        "remove" | "promote" | "sitOut" => (json!({ "id": id }), none()),
        "setState" => {
            (json!({ "id": id, "state": picks.one_of(Plight::ALL) }), json!({ "on": [false] }))
        }
        "engage" => (json!({ "id": id, "other": other }), none()),
        "disengage" => (json!({ "id": id }), json!({ "other": [other] })),
        "damage" => (json!({ "id": id, "amount": picks.number(-100, 100) }), none()),
        "setRulings" => {
            let rulings =
                json!({ "specialCostsAction": [true, false], "preparedShot": ["autoHit"] });
            (json!({ "rulings": picks.sometimes(2, none(), &rulings) }), none())
        }
        "declare" => {
            let actions: Vec<_> =
                (0..picks.one_of(&[2, 2, 1, 0, 3, 7])).map(|_| deed(picks)).collect();
            (json!({ "actions": actions }), json!({ "id": [id], "override": [true] }))
        }
        "announce" => {
            let special = json!({ "kind": picks.one_of(SpecialKind::ALL) });
            (none(), json!({ "special": [special], "giveUp": [0, 1, -1, 9], "override": [true] }))
        }
        "perform" | "parry" | "dodge" | "attack" => (
            none(),
            json!({ "level": Level::ALL, "d20": [1, 20], "threshold": [15], "bonus": [-2] }),
        ),
        "draw" => (none(), json!({ "roll": [1, 2, 0, 9] })),
        "trade" => (json!({ "accept": picks.one_of(&[true, false]) }), none()),
        "move" => (none(), json!({ "stay": [true] })),
        "redirect" => (json!({ "target": id }), none()),
        "force" => (json!({ "kind": picks.one_of(ForcedMove::ALL) }), none()),
        _ => (none(), none()),
    };
    fields["type"] = kind.into();
    picks.sometimes(3, fields, &options)
}
