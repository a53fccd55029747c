//! A board in SVG.

use svg::node::element::{Group, Path};

use super::board_art::{BoardArt, Form, SQUARE};

/// The board with its top middle at the origin, and squares of `square_size` pixels.
pub(super) fn board(art: &BoardArt, square_size: i32) -> Group {
    let scale = f64::from(square_size) / f64::from(SQUARE);
    let (width, _) = art.size();
    let transform = format!("scale({scale}) translate({} 0)", -width / 2);
    layers(art).set("transform", transform)
}

fn layers(art: &BoardArt) -> Group {
    let mut group = Group::new().set("class", "board");
    for layer in art.layers() {
        let data: String = layer.forms.iter().map(path_data).collect();
        group = group.add(Path::new().set("class", layer.style).set("d", data));
    }
    group
}

fn path_data(form: &Form) -> String {
    match form {
        Form::Rectangle {
            corner: (x, y),
            size: (width, height),
        } => format!("M{x} {y}h{width}v{height}h-{width}z"),
        Form::Circle {
            centre: (x, y),
            radius,
        } => {
            let half_turn = format!("a{radius} {radius} 0 1 0");
            let diameter = 2 * radius;
            format!(
                "M{} {y}{half_turn} {diameter} 0{half_turn} -{diameter} 0",
                x - radius
            )
        }
        Form::Stroke(points) => {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
            format!("M{}", points.join("L"))
        }
    }
}
