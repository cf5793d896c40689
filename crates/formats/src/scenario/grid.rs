//! A table's grid: the one on the player's mat, or the unseen one that a rulebook's moves are measured on.

use super::check::same_name;
use super::{Draft, GroundChoice, Origin, Placed, Problem};
use crate::reader::Section;
use crate::reader::shapes::{Flag, Number, Row, Word};
use foeman_engine::ground::{
    CellNames, CellShape, Drawing, Grid, Ground, MOST_CELLS_ACROSS, MOST_PLACES, Mat, Place, Point,
    Terrain,
};
use foeman_engine::keyword::Keyword;
use foeman_engine::keywords;
use foeman_engine::rulebook::Scale;

keywords! {
    enum FirstRow { Near = "near", Far = "far" }
}

/// Reads the keys of `[table]` that describe a mat.
#[rustfmt::skip]
pub(super) fn read(table: &mut Section) -> Option<Placed<Mat>> {
    let shape: Option<Placed<CellShape>> = table.key(7, "grid", "A grid of squares or hexes").placed(Word);
    let mend = "Give the number of columns and then of rows, such as [12, 8].";
    let key = table.key(7, "cells", "Its columns and rows");
    let key = if shape.is_some() { key.needed("[12, 8]") } else { key };
    let size = key.get(Row(Number(3, MOST_CELLS_ACROSS), &["Columns", "Rows"], mend));
    let mat = size.and_then(|[columns, rows]| match &shape {
        Some(shape) => sized(shape.value, columns, rows).map_err(|mend| key.refuse::<()>(&mend)).ok(),
        None => key.refuse("Say what they are too, as in grid = \"square\"."),
    });
    let is_trimmed = table.key(7, "short-lines", "Every second line of hexes is one short").or(false, Flag);
    let names = table.key(7, "cell-names", "How its cells are named").or(CellNames::default(), Word);
    let from_the_top = table.key(7, "first-row", "The edge that its rows are counted from").or(FirstRow::Near, Word) == FirstRow::Far;
    Some(shape?.origin.of(Mat { is_trimmed, names, from_the_top, ..mat? }))
}

/// "hex 13 x 9". The error is a mend.
pub(crate) fn typed(typed: &str) -> Result<Mat, String> {
    let lower = typed.to_lowercase().replace(['×', '*'], "x").replace(" by ", "x");
    let size_at = lower.find(|it: char| it.is_ascii_digit()).ok_or(MEND)?;
    let (before, rest) = lower.split_at(size_at);
    let (size, after) =
        rest.split_at(rest.rfind(|it: char| it.is_ascii_digit()).map_or(0, |it| it + 1));
    let word = format!("{} {}", before.trim(), after.trim()).trim().replace(' ', "-");
    let shape = CellShape::read(&word.replace("hexes", "hex").replace("squares", "square"))?;
    let side = |it: &str| it.trim().parse().ok().filter(|it| (3..=MOST_CELLS_ACROSS).contains(it));
    let (columns, rows) =
        size.split_once('x').and_then(|it| side(it.0).zip(side(it.1))).ok_or(MEND)?;
    sized(shape, columns, rows)
}

/// A mat, as it is typed.
pub fn type_out_grid(mat: Mat) -> String {
    format!("{} {}x{}", mat.shape.word(), mat.columns, mat.rows)
}

const MEND: &str =
    "Write its shape, its columns and its rows, such as square 12 x 8 or hex 13 x 9.";

fn sized(shape: CellShape, columns: u16, rows: u16) -> Result<Mat, String> {
    match usize::from(columns * rows) <= MOST_PLACES {
        true => Ok(Mat::new(shape, columns, rows)),
        false => Err(format!("The limit is {MOST_PLACES} cells.")),
    }
}

impl Draft {
    /// The player's mat. One that their rulebook needs, and the scenario does not give, is made to fit the table.
    pub(super) fn mat_on(&self, table: Point) -> Option<Placed<Mat>> {
        let name = self
            .rulebook
            .name
            .as_ref()
            .filter(|_| self.rulebook.book.as_ref().is_some_and(|it| it.scale == Scale::Cells));
        let is_bare = self.ground.value == GroundChoice::Sectors
            && matches!(self.ground.origin, Origin::Setting(_));
        self.mat.clone().or(name.map(|it| it.origin.of(Mat::usual(table)))).filter(|_| !is_bare)
    }

    /// The ground as cells, if it has a mat or a rulebook.
    pub(super) fn lay_grid(
        &self,
        drawing: &Drawing,
        problems: &mut Vec<Problem>,
    ) -> Option<Ground> {
        let (mat, book, mut drawing) =
            (self.mat_on(drawing.size), self.rulebook.book.as_ref(), drawing.clone());
        // Open ground that nobody has chosen was there only to be stood on, which any cell now can be.
        if mat.is_some() || book.is_some() {
            let is_invented = self.invented_ground();
            drawing.places.retain(|it| !is_invented(it));
        }
        let grid = match (&mat, book) {
            (Some(mat), _) => Grid::marked(mat.value, drawing.size),
            (None, Some(book)) => book.grid(&drawing),
            (None, None) => return None,
        };
        let places = drawing.places.len();
        let ground = Ground::gridded(drawing, grid, book.map(|it| it.units_to_a_place));
        if ground.is_none() {
            let origin = mat.map_or(self.ground.origin, |it| it.origin);
            let fault = format!(
                "The table has {places} places, and its grid has only {} cells.",
                grid.mat.cells().count()
            );
            problems.push(origin.problem(fault, "Give it more cells, or fewer places."));
        }
        ground
    }

    /// Gives a test for open ground that Foeman has made up, and that the scenario has no use for by name.
    pub(super) fn invented_ground(&self) -> impl Fn(&Place) -> bool {
        let mut named = Vec::new();
        self.clone().each_place_named(|name, _| named.push(name.value.clone()));
        move |it| {
            it.terrain == Terrain::Open
                && (self.is_thrown() || self.filled_in.contains(&it.name))
                && !named.iter().any(|name| same_name(name, &it.name))
        }
    }
}
