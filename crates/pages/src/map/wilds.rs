//! Draws the unusual ground: cliffs, chasms, mountains, swamps, lakes and the hazards.

use super::geometry::{Xy, curve, xy};
use super::terrain::{Sketch, tenths};
use maud::{Markup, html};
use std::f32::consts::TAU;

impl Sketch<'_> {
    /// Close contours, with hachures down the slope.
    pub(super) fn steep_hill(&mut self) -> Markup {
        let hachures: String =
            self.rim(5.0).iter().map(|&at| format!("M{}L{}", at * 0.97, at * 0.8)).collect();
        html! {
            @for (class, share) in [("shoulder", 1.0), ("summit", 0.78), ("summit", 0.58), ("crown", 0.38)] {
                (self.contour(class, share))
            }
            path.hachure d=(hachures) {}
        }
    }

    pub(super) fn mountain(&mut self) -> Markup {
        let reach = self.radii.x.min(self.radii.y);
        let peaks = [
            (-0.42, -0.02, 0.6),
            (0.44, 0.02, 0.56),
            (0.0, 0.2, 1.0),
            (-0.3, 0.52, 0.46),
            (0.34, 0.55, 0.4),
        ];
        html! {
            (self.patch("scree")) (self.contour("scree", 0.84))
            @for (x, y, size) in peaks {
                g transform={ "translate(" (xy(x, y).stretch(self.radii)) ") scale(" (format!("{:.2}", reach * size / 22.0)) ")" } {
                    path.sunlit d="M-16 0l7-12 3 1 6-11 6 10 3 0 7 12z" {}
                    path.shaded d="M0-22l6 10 3 0 7 12h-13l-4-7 3-6z" {}
                    @if size > 0.5 { path.snow d="M0-22l5 8.3-3-1-2 3-2-3.500-2.600 1.600z" {} }
                    path.skyline d="M-16 0l7-12 3 1 6-11 6 10 3 0 7 12" {}
                }
            }
        }
    }

    /// High ground on its far side, a broken brink, and the rock face below that.
    pub(super) fn cliff(&mut self) -> Markup {
        let [back, foot] = self.sides(4.5, 1.1);
        let brink: Vec<Xy> = back
            .iter()
            .zip(&foot)
            .map(|(&a, &b)| a + (b - a) * (0.46 + 0.06 * self.wobble.next()))
            .collect();
        let ribs = brink.iter().zip(&foot).enumerate().map(|(index, (&top, &bottom))| {
            let length = if index % 2 == 0 { 0.9 } else { 0.5 };
            let along = (bottom - top).unit().normal() * 1.4;
            format!("M{}L{}L{}z", top + along, top + (bottom - top) * length, top - along)
        });
        let ribs: String = ribs.collect();
        html! {
            (self.patch("shoulder")) (self.contour("summit", 0.75))
            polygon.scree points=(points(brink.iter().chain(foot.iter().rev()))) {}
            path.rib d=(ribs) {}
            polyline.brink points=(points(brink.iter())) {}
        }
    }

    pub(super) fn chasm(&mut self) -> Markup {
        let [near, far] = self.sides(7.0, 2.2);
        let within = |share: f32| {
            let toward = |from: &[Xy], to: &[Xy]| -> Vec<Xy> {
                from.iter().zip(to).map(|(&a, &b)| a + (b - a) * share).collect()
            };
            points(toward(&near, &far).iter().chain(toward(&far, &near).iter().rev()))
        };
        let fall =
            |(&a, &b): (&Xy, &Xy)| format!("M{a}L{}M{b}L{}", a + (b - a) * 0.3, b + (a - b) * 0.3);
        html! {
            polygon.gulf points=(within(0.0)) {}
            path.hachure d=(near.iter().zip(&far).map(fall).collect::<String>()) {}
            polygon.abyss points=(within(0.25)) {}
        }
    }

    pub(super) fn swamp(&mut self) -> Markup {
        html! {
            (self.patch("mire"))
            @for (index, at) in self.scatter(0.74, 21.0, 0.3).into_iter().enumerate() {
                g transform={ "translate(" (at) ")" } {
                    path.pool d=(curve(&self.wobble.oval(xy(9.0, 4.5), 6), true)) {}
                    @if index % 3 == 1 { path.snag d="M2 0v-13M2-6l-4-4M2-8l4-4" {} }
                }
            }
            (self.tufts("sedge"))
        }
    }

    pub(super) fn lake(&mut self) -> Markup {
        let ripples: String = self
            .scatter(0.66, 19.0, 0.25)
            .iter()
            .map(|at| format!("M{at}m-6 0q3-2.500 6 0t6 0"))
            .collect();
        html! { (self.patch("water")) path.ripple d=(ripples) {} }
    }

    /// Each is a pair of jaws on a stalk.
    pub(super) fn plants(&mut self) -> Markup {
        html! {
            (self.patch("thicket"))
            @for at in self.scatter(0.8, 17.0, 0.22) {
                g transform={ "translate(" (at) ") rotate(" (tenths(28.0 * self.wobble.next())) ")" } {
                    path.stalk d="M0 8q-3-4 0-7M0 8q-4 0-6-3M0 8q4 0 6-3" {}
                    path.jaws d="M0 2C-7 1-7-6-4-8l.5 2.500 1.800.3-.3 2.200L0-1l2-2-.3-2.200 1.800-.3L4-8C7-6 7 1 0 2z" {}
                }
            }
        }
    }

    pub(super) fn domain(&mut self) -> Markup {
        html! {
            (self.patch("domain"))
            @for at in self.scatter(0.82, 20.0, 0.3).into_iter().filter(|at| at.length() > 17.0) {
                path.spark d={ "M" (at) "m0-3.500l1 2.500 2.500 1-2.500 1-1 2.500-1-2.500-2.500-1 2.500-1z" } {}
            }
            path.rock d="M-7 10l1.500-24h11l1.500 24z" {}
            path.spire d="M-9-14l9-17 9 17z" {}
            path.abyss d="M-2 10v-5a2 2 0 014 0v5zM-1.300-9h2.600v4h-2.600z" {}
        }
    }

    /// The ring of stones where the gate first stands.
    pub(super) fn stones(&mut self) -> Markup {
        html! {
            (self.patch("yard"))
            @for stone in 0..9_u8 {
                @let turn = TAU * f32::from(stone) / 9.0;
                path.rock d={ "M" (xy(turn.cos(), turn.sin()).stretch(self.radii) * 0.74) "m-2.500 3l.6-7.500 3.400-.8 1 8.300z" } {}
            }
        }
    }

    /// Points round its outline, about this far apart.
    fn rim(&self, gap: f32) -> Vec<Xy> {
        let corners = self.outline.iter().zip(self.outline.iter().cycle().skip(1));
        let stretch = |(&from, &to): (&Xy, &Xy)| {
            let steps = ((to - from).length() / gap).round().clamp(1.0, 40.0);
            (0..steps as u8).map(move |step| from + (to - from) * (f32::from(step) / steps))
        };
        corners.flat_map(stretch).collect()
    }

    /// The two long sides of a narrow shape, the upper first, as pairs of points made ragged.
    fn sides(&mut self, gap: f32, ragged: f32) -> [Vec<Xy>; 2] {
        let rim = self.rim(1.5);
        let tip = self.tip();
        let axis = tip.unit() * tip.x.signum();
        let steps = (2.0 * tip.length() / gap).clamp(2.0, 80.0) as u8;
        let mut sides = [Vec::new(), Vec::new()];
        for step in 0..=steps {
            let along = tip.length() * (2.0 * f32::from(step) / f32::from(steps) - 1.0);
            let here = rim.iter().filter(|at| (at.dot(axis) - along).abs() <= 1.5);
            let across = here.map(|at| at.dot(axis.normal()));
            let ends = [across.clone().reduce(f32::min), across.reduce(f32::max)];
            for (side, end) in sides.iter_mut().zip(ends) {
                side.extend(
                    end.map(|it| axis * along + axis.normal() * (it + ragged * self.wobble.next())),
                );
            }
        }
        sides
    }
}

fn points<'a>(points: impl Iterator<Item = &'a Xy>) -> String {
    points.map(Xy::to_string).collect::<Vec<_>>().join(" ")
}
