//! Lists of numbers out of a glTF file's buffers.

use earwitness_text::quote;

use super::buffers::Buffers;
use super::model::{Accessor, row};
use crate::Cause;
use crate::mesh::transform::finite;

/// How one number is stored.
#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn from_code(code: u32) -> Result<Self, Cause> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(Cause::Malformed(format!("{code} is not a component type"))),
        })
    }

    fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The number at the start of `bytes`. A normalized integer is a share of the greatest.
    fn read(self, bytes: &[u8], is_normalized: bool) -> f64 {
        let two = || [bytes[0], bytes[1]];
        let four = || [bytes[0], bytes[1], bytes[2], bytes[3]];
        let (number, greatest): (f64, f64) = match self {
            Self::I8 => (bytes[0].cast_signed().into(), i8::MAX.into()),
            Self::U8 => (bytes[0].into(), u8::MAX.into()),
            Self::I16 => (i16::from_le_bytes(two()).into(), i16::MAX.into()),
            Self::U16 => (u16::from_le_bytes(two()).into(), u16::MAX.into()),
            Self::U32 => (u32::from_le_bytes(four()).into(), u32::MAX.into()),
            Self::F32 => return f32::from_le_bytes(four()).into(),
        };
        if is_normalized { (number / greatest).max(-1.0) } else { number }
    }
}

/// Where a list is, and how it is stored.
struct Layout {
    view: usize,
    offset: usize,
    count: usize,
    component: Component,
    is_normalized: bool,
}

impl Layout {
    fn read<const N: usize>(&self, buffers: &mut Buffers) -> Result<Vec<[f64; N]>, Cause> {
        let (bytes, stride) = buffers.view(self.view)?;
        let size = self.component.bytes();
        let elements = bytes.get(self.offset..).unwrap_or_default().chunks(stride.max(N * size));
        let whole = elements.take(self.count).filter(|element| element.len() >= N * size);
        let numbers = |element: &[u8]| {
            std::array::from_fn(|at| self.component.read(&element[at * size..], self.is_normalized))
        };
        let list: Vec<_> = whole.map(numbers).collect();
        if list.len() < self.count {
            let Self { count, view, .. } = self;
            let problem = format!("it has {count} elements, but buffer view {view} holds fewer");
            return Err(Cause::Malformed(problem));
        }
        Ok(list)
    }
}

/// The elements of an accessor, all finite. Its count must have been charged for.
pub(super) fn elements<const N: usize>(
    accessors: &[Accessor],
    index: usize,
    buffers: &mut Buffers,
) -> Result<Vec<[f64; N]>, Cause> {
    let accessor = row(accessors, index, "accessor")?;
    read(accessor, buffers).map_err(|cause| cause.within("accessor", &index.to_string()))
}

fn read<const N: usize>(
    accessor: &Accessor,
    buffers: &mut Buffers,
) -> Result<Vec<[f64; N]>, Cause> {
    let wanted = if N == 1 { "SCALAR".to_owned() } else { format!("VEC{N}") };
    if accessor.r#type != wanted {
        let found = quote(&accessor.r#type);
        return Err(Cause::Malformed(format!("its type is {found}, and must be `{wanted}`")));
    }
    let component = Component::from_code(accessor.component_type)?;
    let is_normalized = accessor.normalized;
    let layout = |view, offset, count| Layout { view, offset, count, component, is_normalized };
    let mut list = match accessor.buffer_view {
        Some(view) => layout(view, accessor.byte_offset, accessor.count).read(buffers)?,
        None => vec![[0.0; N]; accessor.count],
    };
    if let Some(sparse) = &accessor.sparse {
        let past_the_end = || Cause::Malformed("a sparse index is past its end".to_owned());
        if sparse.count > accessor.count {
            return Err(past_the_end());
        }
        let values = layout(sparse.values.buffer_view, sparse.values.byte_offset, sparse.count);
        let indices = Layout {
            component: Component::from_code(sparse.indices.component_type)?,
            is_normalized: false,
            ..layout(sparse.indices.buffer_view, sparse.indices.byte_offset, sparse.count)
        };
        for ([index], value) in indices.read(buffers)?.into_iter().zip(values.read(buffers)?) {
            *list.get_mut(index as usize).ok_or_else(past_the_end)? = value;
        }
    }
    list.as_flattened().iter().try_for_each(|number| finite(*number).map(drop))?;
    Ok(list)
}
