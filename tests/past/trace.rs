//! Finds the shape of a type's JSON, by having it read itself from a source that notes what it asks for.
//!
//! `serde-reflection` does the same, but keeps one shape for each name, which a generic type such as
//! `PerSide` or two modules' `Event`s would share. It must also be told of each enum, and many are private.

use serde::de::value::Error;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

/// It has no type's name, so renaming or moving one does not change it. No type may contain itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Untraced,
    Plain(&'static str),
    Optional(Box<Shape>),
    List(Box<Shape>),
    /// Its keys and its values.
    Map(Box<[Shape; 2]>),
    Tuple(Vec<Shape>),
    Fields(Vec<(&'static str, Shape)>),
    Variants(Vec<(&'static str, Shape)>),
}

/// What a variant holds if it is saved as its name alone.
pub const NOTHING: Shape = Shape::Plain("nothing");
/// That of an untagged enum, which does not say what it expects.
pub const ANYTHING: Shape = Shape::Plain("untagged");

impl Shape {
    /// Each reading takes one variant of each enum that it meets.
    pub fn of<T: DeserializeOwned>() -> Shape {
        let mut shape = Shape::Untraced;
        while !shape.is_traced() {
            T::deserialize(Tracer(&mut shape)).unwrap();
        }
        shape
    }

    fn is_traced(&self) -> bool {
        match self {
            Shape::Untraced => false,
            Shape::Plain(_) => true,
            Shape::Optional(it) | Shape::List(it) => it.is_traced(),
            Shape::Map(both) => both.iter().all(Shape::is_traced),
            Shape::Tuple(all) => all.iter().all(Shape::is_traced),
            // They are traced from the first, so one that is not is soonest found from the last.
            Shape::Fields(all) | Shape::Variants(all) => {
                all.iter().rev().all(|it| it.1.is_traced())
            }
        }
    }
}

struct Tracer<'a>(&'a mut Shape);

impl<'a> Tracer<'a> {
    /// What is known so far, or else `new`.
    fn shape(self, new: impl FnOnce() -> Shape) -> &'a mut Shape {
        if matches!(self.0, Shape::Untraced) {
            *self.0 = new();
        }
        self.0
    }
}

fn untraced(names: &[&'static str]) -> Vec<(&'static str, Shape)> {
    names.iter().map(|&name| (name, Shape::Untraced)).collect()
}

macro_rules! plain {
    ($($method:ident: $shape:expr => $visit:ident($($sample:expr)?),)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            *self.0 = $shape;
            visitor.$visit($($sample)?)
        })*
    };
}

impl<'de> Deserializer<'de> for Tracer<'_> {
    type Error = Error;

    plain! {
        deserialize_any: ANYTHING => visit_u8(1),
        deserialize_bool: Shape::Plain("bool") => visit_bool(true),
        deserialize_i8: Shape::Plain("i8") => visit_u8(1),
        deserialize_i16: Shape::Plain("i16") => visit_u8(1),
        deserialize_i32: Shape::Plain("i32") => visit_u8(1),
        deserialize_i64: Shape::Plain("i64") => visit_u8(1),
        deserialize_u8: Shape::Plain("u8") => visit_u8(1),
        deserialize_u16: Shape::Plain("u16") => visit_u8(1),
        deserialize_u32: Shape::Plain("u32") => visit_u8(1),
        deserialize_u64: Shape::Plain("u64") => visit_u8(1),
        deserialize_str: Shape::Plain("text") => visit_str(""),
        deserialize_string: Shape::Plain("text") => visit_str(""),
        deserialize_unit: Shape::Plain("null") => visit_unit(),
    }

    serde::forward_to_deserialize_any! { f32 f64 char bytes byte_buf identifier ignored_any }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_unit(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Shape::Optional(it) = self.shape(|| Shape::Optional(Shape::Untraced.into())) else {
            unreachable!()
        };
        visitor.visit_some(Tracer(it))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let Shape::List(it) = self.shape(|| Shape::List(Shape::Untraced.into())) else {
            unreachable!()
        };
        visitor.visit_seq(Items(vec![&mut **it].into_iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let new = || Shape::Map([Shape::Untraced, Shape::Untraced].into());
        let Shape::Map(both) = self.shape(new) else { unreachable!() };
        visitor.visit_map(Items::of(both.iter_mut()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Shape::Tuple(all) = self.shape(|| Shape::Tuple(vec![Shape::Untraced; length])) else {
            unreachable!()
        };
        visitor.visit_seq(Items::of(all.iter_mut()))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Shape::Fields(all) = self.shape(|| Shape::Fields(untraced(names))) else {
            unreachable!()
        };
        visitor.visit_seq(Items::of(all.iter_mut().map(|it| &mut it.1)))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Shape::Variants(all) = self.shape(|| Shape::Variants(untraced(names))) else {
            unreachable!()
        };
        let next = all.iter().position(|it| !it.1.is_traced()).unwrap_or(0);
        let (name, shape) = &mut all[next];
        visitor.visit_enum(Variant(name, Tracer(shape)))
    }
}

/// Those of a list, a tuple or a struct, or a map's one key and its value.
struct Items<'a>(std::vec::IntoIter<&'a mut Shape>);

impl<'a> Items<'a> {
    fn of(shapes: impl Iterator<Item = &'a mut Shape>) -> Items<'a> {
        Items(shapes.collect::<Vec<_>>().into_iter())
    }
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        self.0.next().map(|it| seed.deserialize(Tracer(it))).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_key_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(Tracer(self.0.next().unwrap()))
    }
}

struct Variant<'a>(&'static str, Tracer<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Tracer<'a>;

    fn variant_seed<T: DeserializeSeed<'de>>(
        self,
        seed: T,
    ) -> Result<(T::Value, Tracer<'a>), Error> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Tracer<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        *self.0 = NOTHING;
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", names, visitor)
    }
}
