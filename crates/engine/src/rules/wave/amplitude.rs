use std::ops::Add;

/// A complex amplitude, held exactly.
///
/// Each half swap divides by 1+i, and a game has at most 17 of them. So both parts are whole
/// numbers of 512ths, since 512 is the size of (1+i)¹⁸.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Amplitude {
    /// The real part, in 512ths.
    pub re: i16,
    /// The imaginary part, in 512ths.
    pub im: i16,
}

impl Amplitude {
    /// The amplitude of a board that is not there.
    pub const ZERO: Self = Self { re: 0, im: 0 };

    /// The amplitude of the empty board, and of a board that has just been measured.
    pub const ONE: Self = Self { re: 512, im: 0 };

    /// What the weights of a superposition add up to: 2¹⁸.
    pub const TOTAL_WEIGHT: u32 = Self::ONE.weight();

    /// The share that a board keeps in a half swap: this times (1+i)/2.
    #[must_use]
    pub const fn kept(self) -> Self {
        Self { re: (self.re - self.im) / 2, im: (self.re + self.im) / 2 }
    }

    /// The share that it gives to the swapped board: this times (1−i)/2.
    #[must_use]
    pub const fn given(self) -> Self {
        Self { re: (self.re + self.im) / 2, im: (self.im - self.re) / 2 }
    }

    /// Its squared size, out of [`TOTAL_WEIGHT`](Self::TOTAL_WEIGHT).
    pub const fn weight(self) -> u32 {
        (self.re.unsigned_abs() as u32).pow(2) + (self.im.unsigned_abs() as u32).pow(2)
    }

    /// Its squared size, from 0 to 1. The number is exact.
    pub fn chance(self) -> f64 {
        f64::from(self.weight()) / f64::from(Self::TOTAL_WEIGHT)
    }

    /// Its real and imaginary parts. The numbers are exact.
    pub fn parts(self) -> [f64; 2] {
        [self.re, self.im].map(|part| f64::from(part) / f64::from(Self::ONE.re))
    }
}

impl Add for Amplitude {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}
