//! From a file's bytes to text.

use alloc::{borrow::Cow, vec::Vec};
use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Reads bytes as UTF-8 if they are that, and otherwise as Windows-1252.
pub(super) fn decode_unlabelled(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// A name with only its letters and digits, in lower case.
pub(super) fn normalized(name: &[u8]) -> Vec<u8> {
    name.iter().filter(|byte| byte.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase).collect()
}

/// The encoding with this name. Windows programs use some names that the web's list lacks.
pub(super) fn named(name: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name).or_else(|| match &normalized(name)[..] {
        b"shiftjis" | b"cp932" => Some(SHIFT_JIS),
        b"cp936" | b"ms936" | b"euccn" => Some(GBK),
        b"cp949" | b"ms949" | b"euckr" => Some(EUC_KR),
        b"cp950" | b"ms950" => Some(BIG5),
        b"" | b"windows1252" | b"usascii" => Some(WINDOWS_1252),
        label => Encoding::for_label_no_replacement(label),
    })
}

/// Reads bytes in the encoding that `charset` names, or gives `None` if it names none.
pub(super) fn decode<'a>(bytes: &'a [u8], charset: &[u8]) -> Option<Cow<'a, str>> {
    if bytes.is_ascii() || charset.is_empty() {
        return Some(decode_unlabelled(bytes));
    }
    let encoding = named(charset).filter(|encoding| encoding.is_ascii_compatible())?;
    Some(if encoding == UTF_8 || encoding == WINDOWS_1252 {
        decode_unlabelled(bytes)
    } else {
        encoding.decode_without_bom_handling(bytes).0
    })
}

/// A source whose UTF-16, or whose text in a named encoding, arrives as UTF-8.
pub(super) struct Decoded<R> {
    /// The source until it is first read, as making a reader must not wait for it.
    unread: Option<(R, Option<&'static Encoding>)>,
    stream: Option<DecodeReaderBytes<Peeked<R>, Vec<u8>>>,
}

type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

impl<R> Decoded<R> {
    pub(super) const fn new(source: R, encoding: Option<&'static Encoding>) -> Self {
        Self { unread: Some((source, encoding)), stream: None }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some((mut source, named)) = self.unread.take() {
            let mut start = Vec::new();
            source.by_ref().take(4).read_to_end(&mut start)?;
            let unmarked = match start[..] {
                [1..=0x7F, 0, 1..=0x7F, 0] => Some(UTF_16LE),
                [0, 1..=0x7F, 0, 1..=0x7F] => Some(UTF_16BE),
                _ => None,
            };
            let encoding = Encoding::for_bom(&start).map(|bom| bom.0).or(named).or(unmarked);
            let mut builder = DecodeReaderBytesBuilder::new();
            builder.encoding(encoding.filter(|&encoding| encoding != UTF_8)).bom_sniffing(false);
            self.stream = Some(builder.build(Cursor::new(start).chain(source)));
        }
        self.stream.as_mut().map_or(Ok(0), |stream| stream.read(buffer))
    }
}
