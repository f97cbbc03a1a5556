//! The operators and collection traits of a set that is kept as bits.

/// Gives a set `&`, `|`, `^`, `-` and `!`, and lets it be collected, extended and iterated.
///
/// The set is a tuple struct over its bits, with `EMPTY`, `ALL`, `with` and `iter`.
macro_rules! set_algebra {
    ([$($generics:tt)*] $set:ty, $member:ty, $iter:ty) => {
        $crate::board::set_algebra!(@operator [$($generics)*] $set, BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        $crate::board::set_algebra!(@operator [$($generics)*] $set, BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        $crate::board::set_algebra!(@operator [$($generics)*] $set, BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b);
        $crate::board::set_algebra!(@operator [$($generics)*] $set, Sub sub SubAssign sub_assign |a, b| a & !b);

        impl<$($generics)*> core::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        impl<$($generics)*> FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl<$($generics)*> Extend<$member> for $set {
            fn extend<I: IntoIterator<Item = $member>>(&mut self, members: I) {
                *self |= members.into_iter().collect();
            }
        }

        impl<$($generics)*> IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl<$($generics)*> core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl<$($generics)*> ExactSizeIterator for $iter {}

        impl<$($generics)*> core::iter::FusedIterator for $iter {}
    };
    (
        @operator [$($generics:tt)*] $set:ty,
        $operator:ident $method:ident $assign:ident $assign_method:ident |$a:ident, $b:ident| $bits:expr
    ) => {
        impl<$($generics)*> core::ops::$operator for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl<$($generics)*> core::ops::$assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    };
}
pub(crate) use set_algebra;
