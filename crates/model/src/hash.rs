use sha2::{Digest, Sha256};

/// [`hash_bytes`] of some texts, in hexadecimal.
pub(crate) fn hash(texts: &[&str]) -> String {
    to_hex(hash_bytes(texts.iter().map(|text| text.as_bytes())))
}

/// 128 bits of SHA-256. The first part names the purpose, so that a hash made for one purpose is of no
/// use for another.
pub(crate) fn hash_bytes<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> [u8; 16] {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update(part);
        hasher.update([0]);
    }
    let digest = hasher.finalize();
    std::array::from_fn(|at| digest[at])
}

pub(crate) fn to_hex(bytes: [u8; 16]) -> String {
    format!("{:032x}", u128::from_be_bytes(bytes))
}

pub(crate) fn from_hex(text: &str) -> Option<[u8; 16]> {
    let bytes = u128::from_str_radix(text, 16).ok()?.to_be_bytes();
    (to_hex(bytes) == text).then_some(bytes)
}
