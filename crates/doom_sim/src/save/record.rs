//! Conversion between runtime values and the records that files store.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use strum::VariantArray;

use crate::art::FlatId;
use crate::command::Buttons;
use crate::content::Content;
use crate::id::{MobjId, PlayerId};
use crate::map::{LinedefId, SectorId, SidedefId, SpawnFlags};
use crate::math::{Angle, Fixed, Random};
use crate::render::SeenLinedefs;
use crate::rules::{StateId, ThingFlags, ThingKind, Weapon};
use crate::wad::LumpName;
use crate::world::MobjIndex;
use crate::world::state::SectorFlags;

/// The stored form of a runtime type `T`.
pub trait Record<T>: Sized {
    fn from_value(value: &T, content: &Content) -> Self;

    /// Returns `None` if the record holds a number or a name that is not valid for `content`.
    fn into_value(self, content: &Content) -> Option<T>;
}

/// Declares a record struct, and converts it field by field. The runtime type's other fields are listed after
/// `default`, so a new field is a compile error until it is either stored or listed.
macro_rules! record_struct {
    ($(#[$doc:meta])* $name:ident for $runtime:path { $($field:ident: $type:ty),* $(,)? } $(default { $($unsaved:ident),* })?) => {
        $(#[$doc])*
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name {
            $(pub $field: $type,)*
        }

        impl $crate::save::record::Record<$runtime> for $name {
            fn from_value(value: &$runtime, content: &$crate::Content) -> Self {
                Self { $($field: $crate::save::record::Record::from_value(&value.$field, content),)* }
            }

            fn into_value(self, content: &$crate::Content) -> Option<$runtime> {
                use $runtime as Runtime;
                Some(Runtime {
                    $($field: $crate::save::record::Record::into_value(self.$field, content)?,)*
                    $($($unsaved: Default::default(),)*)?
                })
            }
        }
    };
}
pub(super) use record_struct;

/// Declares a record enum, and converts it variant by variant. A tuple variant's field is written with a name.
macro_rules! record_enum {
    ($name:ident for $runtime:path {
        $($variant:ident $(($item:ident: $item_type:ty))? $({ $($field:ident: $type:ty),* })?),* $(,)?
    }) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($variant $(($item_type))? $({ $($field: $type),* })?,)*
        }

        #[allow(unused_variables, unused_imports, reason = "an enum without fields converts nothing")]
        impl $crate::save::record::Record<$runtime> for $name {
            fn from_value(value: &$runtime, content: &$crate::Content) -> Self {
                use {$crate::save::record::Record, $runtime as Runtime};
                match value {$(
                    Runtime::$variant $(($item))? $({ $($field),* })? => Self::$variant
                        $((Record::from_value($item, content)))?
                        $({ $($field: Record::from_value($field, content)),* })?,
                )*}
            }

            fn into_value(self, content: &$crate::Content) -> Option<$runtime> {
                use {$crate::save::record::Record, $runtime as Runtime};
                Some(match self {$(
                    Self::$variant $(($item))? $({ $($field),* })? => Runtime::$variant
                        $((Record::into_value($item, content)?))?
                        $({ $($field: Record::into_value($field, content)?),* })?,
                )*})
            }
        }
    };
}
pub(super) use record_enum;

/// Implements [`Record`] from a pair of conversion functions that need no content.
macro_rules! record_scalars {
    ($($runtime:ty as $record:ty: $from_value:expr, $into_value:expr;)*) => {$(
        impl Record<$runtime> for $record {
            fn from_value(value: &$runtime, _: &Content) -> Self {
                let convert: fn(&$runtime) -> Self = $from_value;
                convert(value)
            }

            fn into_value(self, _: &Content) -> Option<$runtime> {
                let convert: fn(Self) -> Option<$runtime> = $into_value;
                convert(self)
            }
        }
    )*};
}

macro_rules! record_as_itself {
    ($($type:ty),*) => { record_scalars! { $($type as $type: Clone::clone, Some;)* } };
}

macro_rules! record_as_inner {
    ($($type:ident($inner:ty)),*) => {
        record_scalars! { $($type as $inner: |value| value.0, |inner| Some($type(inner));)* }
    };
}

record_as_itself!(bool, u8, u32, u64, i8, i16, i32, String, LumpName);
record_as_inner!(
    Fixed(i32),
    Angle(u32),
    Random(u8),
    Buttons(u8),
    MobjId(u64),
    LinedefId(u32),
    SidedefId(u32),
    SectorId(u32)
);

// States, mobj types and weapons are stored by their zero-based index in the original's tables, as
// DeHackEd numbers them. Flags are stored as the original's bits.
record_scalars! {
    usize as u64: |&value| value as u64, |value| value.try_into().ok();
    PlayerId as u8: |&id| id as u8, |index| PlayerId::from_repr(index.into());
    MobjIndex as u32: |&index| usize::from(index) as u32 + 1, |number| Some((number.checked_sub(1)? as usize).into());
    StateId as u32: |id| id.number().into(), |number| u16::try_from(number).ok()?.try_into().ok();
    ThingKind as u32: |&kind| kind as u32, |index| ThingKind::VARIANTS.get(index as usize).copied();
    Weapon as u8: |&weapon| weapon as u8, Weapon::from_repr;
    ThingFlags as u32: ThingFlags::bits, |bits| Some(ThingFlags::from_bits_retain(bits));
    SectorFlags as u16: SectorFlags::bits, SectorFlags::from_bits;
    SpawnFlags as u16: SpawnFlags::bits, |bits| Some(SpawnFlags::from_bits_retain(bits));
    Arc<[u8]> as Vec<u8>: |bytes| bytes.to_vec(), |bytes| Some(bytes.into());
    SeenLinedefs as Vec<u32>: |seen| seen.0.clone(), |words| Some(SeenLinedefs(words));
}

/// A flat is stored by name, because its id depends on the order of the lumps.
impl Record<FlatId> for LumpName {
    fn from_value(&id: &FlatId, content: &Content) -> Self {
        content.art.get_flat_name(id)
    }

    fn into_value(self, content: &Content) -> Option<FlatId> {
        Some(content.art.find_flat(self).unwrap_or(content.art.placeholder_flat()))
    }
}

impl<T, R: Record<T>> Record<Option<T>> for Option<R> {
    fn from_value(value: &Option<T>, content: &Content) -> Self {
        value.as_ref().map(|value| R::from_value(value, content))
    }

    fn into_value(self, content: &Content) -> Option<Option<T>> {
        self.map_or(Some(None), |record| record.into_value(content).map(Some))
    }
}

impl<T, R: Record<T>> Record<Box<T>> for Box<R> {
    fn from_value(value: &Box<T>, content: &Content) -> Self {
        Box::new(R::from_value(value, content))
    }

    fn into_value(self, content: &Content) -> Option<Box<T>> {
        (*self).into_value(content).map(Box::new)
    }
}

impl<T, U, R: Record<T>, S: Record<U>> Record<(T, U)> for (R, S) {
    fn from_value((first, second): &(T, U), content: &Content) -> Self {
        (R::from_value(first, content), S::from_value(second, content))
    }

    fn into_value(self, content: &Content) -> Option<(T, U)> {
        Some((self.0.into_value(content)?, self.1.into_value(content)?))
    }
}

impl<T, R: Record<T>, const N: usize> Record<[T; N]> for [R; N] {
    fn from_value(values: &[T; N], content: &Content) -> Self {
        values.each_ref().map(|value| R::from_value(value, content))
    }

    fn into_value(self, content: &Content) -> Option<[T; N]> {
        let values = <Vec<R> as Record<Vec<T>>>::into_value(self.into(), content)?;
        values.try_into().ok()
    }
}

/// Serde has no implementation for arrays of more than 32 items.
impl<const N: usize> Record<[u32; N]> for Vec<u32> {
    fn from_value(values: &[u32; N], _: &Content) -> Self {
        values.to_vec()
    }

    fn into_value(self, _: &Content) -> Option<[u32; N]> {
        self.try_into().ok()
    }
}

macro_rules! record_as_list {
    ($($list:ident),*) => {$(
        impl<T, R: Record<T>> Record<$list<T>> for Vec<R> {
            fn from_value(values: &$list<T>, content: &Content) -> Self {
                values.iter().map(|value| R::from_value(value, content)).collect()
            }

            fn into_value(self, content: &Content) -> Option<$list<T>> {
                self.into_iter().map(|record| record.into_value(content)).collect()
            }
        }
    )*};
}

record_as_list!(Vec, VecDeque);
