//! The id of a unit, which both the ground and the forces refer to.

foeman_base::id!(UnitId = "#unit");
