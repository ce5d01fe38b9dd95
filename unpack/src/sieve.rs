//! Sorts the bytes of wasm code into heaps of one kind, which pack 7% smaller than the mixture.
//!
//! The packer and the unpacker both use it, so a wrong guess costs size and never correctness.

pub const HEAPS: usize = 4;

/// What the next byte is part of.
#[derive(Clone, Copy, Default)]
pub enum Next {
    #[default]
    Opcode,
    Local,
    Label,
    Alignment,
    Offset,
    /// Another number that could be mistaken for an opcode.
    Operand,
}

impl Next {
    pub fn heap(self) -> usize {
        match self {
            Self::Local => 0,
            Self::Label => 1,
            Self::Offset => 2,
            _ => HEAPS - 1,
        }
    }

    pub fn after(self, byte: u8) -> Self {
        match (self, byte) {
            (Self::Opcode, 0x20..=0x22) => Self::Local,
            (Self::Opcode, 0x0c | 0x0d) => Self::Label,
            (Self::Opcode, 0x28..=0x3e) => Self::Alignment,
            (Self::Opcode, 0x02..=0x04 | 0x10 | 0x41 | 0x42 | 0xfc | 0xfd) => Self::Operand,
            (Self::Alignment, _) => Self::Offset,
            (_, 0x80..) => self,
            _ => Self::Opcode,
        }
    }
}
