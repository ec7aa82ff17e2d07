//! A bad network on one machine: UDP on 127.0.0.1, with seeded delay and loss.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use bincode::config::standard;
use earwitness::Random;
use ggrs::{Message, NonBlockingSocket};

const LOSS_PERCENT: u32 = 10;
/// Delay is counted in polls, one a tick, so a run goes as fast as the machine allows.
const MAX_DELAY_POLLS: u32 = 5;
const MAX_PACKET_BYTES: usize = 4096;
const MAX_PACKETS_A_POLL: usize = 256;

/// One end of a pair. It is connected, so it exchanges packets with the other end alone.
pub(crate) struct Loopback {
    socket: UdpSocket,
    pub(crate) peer: SocketAddr,
    random: Random,
    /// Packets on their way, each with the polls that it has left to wait.
    delayed: Vec<(u32, Vec<u8>)>,
}

impl Loopback {
    pub(crate) fn pair(seed: u64) -> io::Result<[Self; 2]> {
        let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
        let a = bind()?;
        let b = bind()?;
        let at_a = a.local_addr()?;
        let at_b = b.local_addr()?;
        let end = |socket: UdpSocket, peer, side| {
            socket.connect(peer)?;
            socket.set_nonblocking(true)?;
            let random = Random::new(seed, [u64::MAX, side]);
            io::Result::Ok(Self { socket, peer, random, delayed: Vec::new() })
        };
        Ok([end(a, at_b, 0)?, end(b, at_a, 1)?])
    }
}

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, _: &SocketAddr) {
        if self.random.below(100) >= LOSS_PERCENT {
            let packet = bincode::serde::encode_to_vec(message, standard());
            let polls = 1 + self.random.below(MAX_DELAY_POLLS);
            self.delayed.push((polls, packet.expect("messages encode")));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        self.delayed.iter_mut().for_each(|(polls, _)| *polls -= 1);
        for (_, packet) in self.delayed.extract_if(.., |(polls, _)| *polls == 0) {
            // A packet that cannot be sent is one more that was lost.
            let _ = self.socket.send(&packet);
        }
        let mut buffer = [0; MAX_PACKET_BYTES];
        let receive = || {
            let length = self.socket.recv(&mut buffer).ok()?;
            let config = standard().with_limit::<MAX_PACKET_BYTES>();
            let (message, _) = bincode::serde::decode_from_slice(&buffer[..length], config).ok()?;
            Some((self.peer, message))
        };
        std::iter::from_fn(receive).take(MAX_PACKETS_A_POLL).collect()
    }
}
