//! Four peers of GGRS that drive the same battle over simulated lines.

use crate::game::{Cost, FRAME, FRAMES, PLAYERS, WARM_UP, pressed};
use crate::timing::seconds;
use fracas::net::{Conditions, Pipe};
use fracas::{Battle, Command, Content, Player, Snapshot};
use ggrs::{DesyncDetection, GgrsEvent, GgrsRequest, Message, NonBlockingSocket, P2PSession, PlayerType};
use ggrs::{SessionBuilder, SessionState};
use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;
use std::time::Duration;

struct Game;

impl ggrs::Config for Game {
    type Input = u8;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The index of a snapshot, so that its memory is used again.
    type State = usize;
    type Address = usize;
}

struct Wires {
    now: Duration,
    /// By sender and receiver.
    pipes: [[Pipe<Vec<u8>>; PLAYERS]; PLAYERS],
    cost: Cost,
}

struct Socket(usize, Rc<RefCell<Wires>>);

/// It encodes as the UDP socket of GGRS does.
impl NonBlockingSocket<usize> for Socket {
    fn send_to(&mut self, message: &Message, to: &usize) {
        let (wires, bytes) = (&mut *self.1.borrow_mut(), bincode::serialize(message).expect("it is plain data"));
        wires.cost.sent += bytes.len() as f64;
        wires.pipes[self.0][*to].send(wires.now, bytes);
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        let (wires, mut messages) = (&mut *self.1.borrow_mut(), Vec::new());
        for from in 0..PLAYERS {
            while let Some((_, bytes)) = wires.pipes[from][self.0].receive(wires.now) {
                wires.cost.received += bytes.len() as f64;
                messages.push((from, bincode::deserialize(&bytes).expect("it has just been encoded")));
            }
        }
        messages
    }
}

struct Peer {
    session: P2PSession<Game>,
    battle: Battle,
    snapshots: Vec<Snapshot>,
    /// Only changes are queued, as a client of Fracas does. It goes with each snapshot.
    held: ([u8; PLAYERS], Vec<[u8; PLAYERS]>),
    is_checking: bool,
}

impl Peer {
    fn new(content: &Content, socket: Socket, is_checking: bool) -> Result<Self, Box<dyn Error>> {
        let detection = if is_checking { DesyncDetection::On { interval: 1 } } else { DesyncDetection::Off };
        let mut builder = SessionBuilder::new().with_num_players(PLAYERS)?.with_desync_detection_mode(detection);
        for player in 0..PLAYERS {
            let place = if player == socket.0 { PlayerType::Local } else { PlayerType::Remote(player) };
            builder = builder.add_player(place, player)?;
        }
        let session = builder.with_max_prediction_window(8).with_input_delay(2).start_p2p_session(socket)?;
        let battle = Battle::new(content, 1);
        let (snapshots, held) = (vec![battle.snapshot(); 10], ([0; PLAYERS], vec![[0; PLAYERS]; 10]));
        Ok(Self { session, battle, snapshots, held, is_checking })
    }

    fn frame(&mut self, player: usize, keys: u8) {
        self.session.add_local_input(player, keys).expect("the player is its own");
        for request in self.session.advance_frame().expect("it is in step") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let index = frame as usize % self.snapshots.len();
                    self.battle.snapshot_into(&mut self.snapshots[index]);
                    self.held.1[index] = self.held.0;
                    cell.save(frame, Some(index), self.is_checking.then(|| self.battle.checksum().into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    let index = cell.load().expect("it has been saved");
                    self.battle.restore(&self.snapshots[index]);
                    self.held.0 = self.held.1[index];
                }
                GgrsRequest::AdvanceFrame { inputs } => self.step(inputs.into_iter().map(|(keys, _)| keys)),
            }
        }
        assert!(!self.session.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. })));
    }

    fn step(&mut self, inputs: impl Iterator<Item = u8>) {
        for ((player, keys), held) in (0..).map(Player).zip(inputs).zip(&mut self.held.0) {
            if std::mem::replace(held, keys) != keys {
                self.battle.queue(self.battle.tick(), Command::input(player, pressed(keys)));
            }
        }
        self.battle.step();
    }
}

pub fn play(content: &Content, line: &Conditions, keys: &[[u8; PLAYERS]], is_checking: bool) -> Cost {
    // GGRS repeats a lost handshake by the real clock, so the lines are perfect until that is over.
    let pipes = std::array::from_fn(|from| {
        std::array::from_fn(|to| Pipe::new(Conditions::new(), (from * PLAYERS + to) as u64))
    });
    let wires = Rc::new(RefCell::new(Wires { now: Duration::ZERO, pipes, cost: Cost::default() }));
    let mut peers: [Peer; PLAYERS] =
        std::array::from_fn(|own| Peer::new(content, Socket(own, wires.clone()), is_checking).expect("it is set up"));
    while peers.iter().any(|peer| peer.session.current_state() != SessionState::Running) {
        peers.iter_mut().for_each(|peer| peer.session.poll_remote_clients());
    }
    wires.borrow_mut().pipes.iter_mut().flatten().for_each(|pipe| pipe.set_conditions(line.clone()));
    for (frame, keys) in keys.iter().enumerate() {
        if frame == WARM_UP {
            wires.borrow_mut().cost = Cost::default();
        }
        wires.borrow_mut().now += FRAME;
        for (player, peer) in peers.iter_mut().enumerate() {
            let time = seconds(|| peer.frame(player, keys[player]));
            wires.borrow_mut().cost.time += time;
        }
    }
    assert!(peers.iter().all(|peer| peer.battle.tick().0 as usize > FRAMES), "it has stalled");
    wires.borrow().cost.each()
}
