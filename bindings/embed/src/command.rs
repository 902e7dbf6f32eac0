//! A command from JSON, with the keys that it has in a battle file.

use crate::Result;
use crate::fields::Fields;
use fracas::{Amount, Argument, Command, Input, Issuer, Length, Placement, Tick, UnitId, UnitRef};

type Read = fn(&mut Fields) -> Result<Command>;

const VERBS: [(&str, Read); 11] = [
    ("pause", |_| Ok(Command::pause())),
    ("resume", |_| Ok(Command::resume())),
    ("spawn", spawn),
    ("apply", apply),
    ("input", input),
    ("stand_in", |fields| Ok(Command::stand_in(fields.need("player")?))),
    ("order", order),
    ("give", |fields| Ok(Command::give(needed_unit(fields)?, gear(fields)?))),
    ("take", |fields| Ok(Command::take(needed_unit(fields)?, gear(fields)?))),
    ("choose", |fields| Ok(Command::choose(fields.need("player")?, &gear(fields)?))),
    ("custom", custom),
];

pub(crate) struct Timed {
    pub(crate) tick: Option<Tick>,
    pub(crate) issuer: Option<Issuer>,
    pub(crate) command: Command,
}

pub(crate) fn parse(mut fields: Fields) -> Result<Timed> {
    let verb = fields.word("do", &VERBS.map(|(word, _)| word))?.ok_or_else(|| fields.fault("\"do\" is missing"))?;
    let (tick, issuer) = (fields.get("tick")?.map(Tick), fields.get("issuer")?.map(Issuer));
    let command = VERBS[verb].1(&mut fields)?;
    fields.finish().map(|()| Timed { tick, issuer, command })
}

fn spawn(fields: &mut Fields) -> Result<Command> {
    let team: String = fields.need("team")?;
    let mut units = Placement::new(fields.need::<String>("unit")?, fields.need("at")?);
    units = fields.apply(units, "count", Placement::count)?;
    units = fields.apply(units, "name", |units, name: String| units.name(name))?;
    units = fields.apply(units, "scatter", |units, radius: Length| units.scatter(radius))?;
    units = fields.apply(units, "stats", |units, stats: Vec<(String, Amount)>| {
        stats.into_iter().fold(units, |units, (stat, value)| units.stat(stat, value))
    })?;
    let adders: [fn(Placement, String) -> Placement; 3] = [Placement::item, Placement::talent, Placement::effect];
    for (key, add) in ["items", "talents", "effects"].into_iter().zip(adders) {
        units = fields.get::<Vec<String>>(key)?.into_iter().flatten().fold(units, add);
    }
    units = fields.apply(units, "player", Placement::player)?;
    Ok(Command::spawn(team, if fields.flag("stand_in")? { units.stand_in() } else { units }))
}

fn apply(fields: &mut Fields) -> Result<Command> {
    let (unit, effect) = (needed_unit(fields)?, fields.need::<String>("effect")?);
    Ok(match fields.get::<UnitRef>("source")? {
        Some(source) => Command::apply_from(source, unit, effect),
        None => Command::apply(unit, effect),
    })
}

fn input(fields: &mut Fields) -> Result<Command> {
    let player = fields.need("player")?;
    let keys = [fields.flag("forward")?, fields.flag("backward")?, fields.flag("left")?, fields.flag("right")?];
    let mut held = match fields.get::<[Amount; 2]>("move")? {
        Some(_) if keys.contains(&true) => return Err(fields.fault("\"move\" cannot go with the keys")),
        Some([x, y]) => Input::new().stick(x, y),
        None => Input::new().directions(keys[0], keys[1], keys[2], keys[3]),
    };
    held = fields.apply(held, "attack", Input::attack)?;
    held = fields.apply(held, "aim", |held, [x, y]: [Amount; 2]| held.aim(x, y))?;
    held = fields.apply(held, "sequence", Input::sequence)?;
    Ok(match fields.get::<String>("cast")? {
        Some(ability) => Command::input_casting(player, held, &ability),
        None => Command::input(player, held),
    })
}

fn order(fields: &mut Fields) -> Result<Command> {
    let unit = needed_unit(fields)?;
    match (fields.get("move_to")?, fields.get::<UnitRef>("attack")?, fields.get("hold")?) {
        (Some(place), None, None) => Ok(Command::move_to(unit, place)),
        (None, Some(target), None) => Ok(Command::attack(unit, target)),
        (None, None, Some(true)) => Ok(Command::hold(unit)),
        (None, None, Some(false)) => Ok(Command::release(unit)),
        _ => Err(fields.fault("an order takes exactly one of \"move_to\", \"attack\" and \"hold\"")),
    }
}

fn custom(fields: &mut Fields) -> Result<Command> {
    let (name, unit) = (fields.need::<String>("custom")?, unit(fields)?);
    Ok(Command::custom(name, unit, fields.get::<Vec<(String, Argument)>>("args")?.unwrap_or_default()))
}

fn gear(fields: &mut Fields) -> Result<String> {
    match (fields.get("item")?, fields.get("talent")?) {
        (Some(gear), None) | (None, Some(gear)) => Ok(gear),
        _ => Err(fields.fault("there must be either \"item\" or \"talent\"")),
    }
}

fn unit(fields: &mut Fields) -> Result<Option<UnitRef>> {
    match (fields.get::<String>("name")?, fields.get("id")?) {
        (Some(_), Some(_)) => Err(fields.fault("\"name\" cannot go with \"id\"")),
        (name, id) => Ok(name.map(UnitRef::Name).or(id.map(|id| UnitId(id).into()))),
    }
}

fn needed_unit(fields: &mut Fields) -> Result<UnitRef> {
    unit(fields)?.ok_or_else(|| fields.fault("the unit's \"name\" or \"id\" is missing"))
}
