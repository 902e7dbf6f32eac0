//! Commands: those due at this tick apply, the file's first.

use super::Field;
use crate::command::{Command, Issuer, Order};
use crate::event::EventKind;
use crate::number::Tick;
use alloc::string::String;

#[inline(always)]
pub(super) fn next_tick(field: &Field<'_>) -> Option<Tick> {
    let in_file = field.content.commands.get(field.state.progress.commands_done).map(|(tick, _)| *tick);
    match (in_file, field.queue.next_tick()) {
        (Some(in_file), Some(queued)) => Some(in_file.min(queued)),
        (in_file, queued) => in_file.or(queued),
    }
}

#[inline(always)]
pub(super) fn apply(field: &mut Field<'_>) {
    if next_tick(field) == Some(field.state.progress.tick) {
        apply_due(field);
    }
}

#[inline(never)]
fn apply_due(field: &mut Field<'_>) {
    let tick = field.state.progress.tick;
    let in_file = &field.content.commands[field.state.progress.commands_done..];
    for (_, command) in in_file.iter().take_while(|(due, _)| *due == tick) {
        field.state.progress.commands_done += 1;
        obey(field, None, command);
    }
    while let Some((issuer, command)) = field.queue.pop_due(tick) {
        obey(field, Some(issuer), &command);
    }
}

fn obey(field: &mut Field<'_>, issuer: Option<Issuer>, command: &Command) {
    if let Err(reason) = carry_out(field, &command.0) {
        field.outbox.emit(|| EventKind::Rejected { issuer, reason: reason.into() });
    }
}

fn carry_out(field: &mut Field<'_>, order: &Order) -> Result<(), String> {
    let is_paused = &mut field.state.progress.is_paused;
    match order {
        Order::Pause if *is_paused => return Err("the battle is already paused".into()),
        Order::Resume if !*is_paused => return Err("the battle is not paused".into()),
        Order::Pause | Order::Resume => {
            *is_paused = !*is_paused;
            field.outbox.emit(|| if *is_paused { EventKind::Paused } else { EventKind::Resumed });
        }
        Order::Apply(_) | Order::Custom(_) => {}
        Order::Spawn(spawn) => {
            let squad = field.content.catalog.squad(&spawn.team, &spawn.placement);
            let squad = squad.map_err(|mut flaws| flaws.swap_remove(0).message)?;
            field.state.arrivals.extend(Some(squad).filter(|squad| squad.count > 0));
        }
    }
    Ok(())
}
