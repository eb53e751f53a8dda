//! Damage dice, as sheets print them.

use boutoir::manoeuvres::{Damage, DiceRoll};
use boutoir::{Dice, Seed};

#[test]
fn dice_and_ranges_read_as_a_table_would_throw_them() {
    for (text, expected) in [
        ("1d8+1", &[[1, 8, 1]][..]),
        (" D6 − 1 ", &[[1, 6, -1]]),
        ("2d4+1+2", &[[2, 4, 3]]),
        ("2-8", &[[2, 4, 0]]),
        ("2–7", &[[1, 6, 1]]),
        ("3-9", &[[2, 4, 1]]),
        ("3-12", &[[3, 4, 0]]),
        ("3-6", &[[1, 4, 2]]),
        ("1-6+2", &[[1, 6, 2]]),
        ("3", &[[0, 0, 3]]),
        ("1-3/1-3/1-6", &[[1, 3, 0], [1, 3, 0], [1, 6, 0]]),
        ("2 × 1d4 / 1d8", &[[1, 4, 0], [1, 4, 0], [1, 8, 0]]),
        ("1-4 (x2)", &[[1, 4, 0], [1, 4, 0]]),
    ] {
        let damage: Damage = text.parse().unwrap();
        let read: Vec<_> =
            damage.attacks().iter().map(|it| [it.count, it.sides, it.plus]).collect();
        assert_eq!(read, expected, "{text}");
    }
}

#[test]
fn a_range_keeps_both_its_ends() {
    for (least, most) in (0..20).flat_map(|least| (least + 1..60).map(move |most| (least, most))) {
        let DiceRoll { count, sides, plus } = format!("{least}-{most}").parse().unwrap();
        assert_eq!((count + plus, count * sides + plus), (least, most));
    }
}

#[test]
fn a_throw_gives_every_total_and_never_less_than_one() {
    let dice = &mut Dice::seeded(Seed::from(1), 0);
    for (text, expected) in [("2d4+1", 3..=9), ("1d4-2", 1..=2)] {
        let roll: DiceRoll = text.parse().unwrap();
        let mut totals: Vec<_> = (0..500).map(|_| roll.roll(dice).unwrap()).collect();
        totals.sort_unstable();
        totals.dedup();
        assert_eq!(totals, Vec::from_iter(expected));
    }
}
