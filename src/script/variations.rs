//! The other lines of a game. They are a flat list, so no limit on nesting can be met.

use std::collections::HashSet;

use super::allowance::Allowance;
use super::item::Item;
use super::keys::KeySet;
use super::{ScriptError, WrittenVariation, steps};

const VARIATION_KEYS: KeySet = KeySet {
    known: &["number", "from", "after", "moves"],
    misnomers: &[],
};

pub(super) fn read(
    list: Item<'_>,
    allowance: &Allowance<'_>,
) -> Result<Vec<WrittenVariation>, ScriptError> {
    let items = list
        .list()
        .ok_or_else(|| list.expected("a list of variations"))?;
    // The line in `moves` is one more.
    let lines = items.len() + 1;
    let mut numbers = HashSet::new();
    let mut variations = Vec::new();
    let mut all_steps = 0;
    for item in items {
        allowance.check()?;
        let variation = variation(item, allowance)?;
        all_steps += variation.moves.len();
        if all_steps > steps::MAX_STEPS {
            return Err(item.error(steps::too_many_steps()));
        }
        if let Some(from) = variation.from
            && !numbers.contains(&from)
        {
            return Err(item.error(format_args!(
                "No earlier variation has the number {from}. \
                 To branch off from `moves`, leave `from` out."
            )));
        }
        if let Some(number) = variation.number
            && !((1..=lines).contains(&number) && numbers.insert(number))
        {
            return Err(item.error(format_args!(
                "Give each variation a `number` of its own, from 1 to {lines}, or none."
            )));
        }
        variations.push(variation);
    }
    Ok(variations)
}

fn variation(item: Item<'_>, allowance: &Allowance<'_>) -> Result<WrittenVariation, ScriptError> {
    let object = VARIATION_KEYS.sort(item.fields()?)?;
    let whole_number = |item: Item<'_>| item.whole_number("a whole number, 0 or more");
    let after = object.read("after", whole_number)?;
    let moves = object.read("moves", |moves| steps::read(moves, allowance))?;
    match (after, moves) {
        (Some(after), Some(moves)) if object.remarks.is_empty() => Ok(WrittenVariation {
            number: object.read("number", whole_number)?,
            from: object.read("from", whole_number)?,
            after,
            moves,
        }),
        _ => Err(item.error(
            "A variation has `after` and `moves`, and may have `number` and `from`. \
             Anything else goes beside one of its moves.",
        )),
    }
}
