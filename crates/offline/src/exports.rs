//! The two functions that a worker calls. `site/app/foeman.js` is their other half.
//!
//! In memory, a message is the number of its parts, and then each part after its length. Numbers are
//! four bytes, the lowest first.

#![expect(unsafe_code, reason = "to export a function by name")]

use crate::exchange::{Exchange, Message};
use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static EXCHANGE: RefCell<Exchange> = RefCell::default();
}

/// Makes room for a message, and says where that is.
#[unsafe(no_mangle)]
extern "C" fn foeman_room(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(|it| it.as_mut_ptr())
}

/// Takes the message that has been put there, and says where its answer is.
#[unsafe(no_mangle)]
extern "C" fn foeman_exchange() -> *const u8 {
    let message = unpack(&BUFFER.take());
    BUFFER.set(pack(EXCHANGE.with_borrow_mut(|it| it.take(message))));
    BUFFER.with_borrow(|it| it.as_ptr())
}

fn unpack(bytes: &[u8]) -> Message {
    let (mut message, mut rest) = (Vec::new(), &bytes[4..]);
    while let Some((length, after)) = rest.split_first_chunk() {
        let part;
        (part, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
        message.push(part.to_vec());
    }
    message
}

fn pack(message: Message) -> Vec<u8> {
    let mut bytes = (message.len() as u32).to_le_bytes().to_vec();
    for part in message {
        bytes.extend((part.len() as u32).to_le_bytes());
        bytes.extend(part);
    }
    bytes
}
