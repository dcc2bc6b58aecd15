use super::board::Maze;
use super::edition_2::MAKER;
use super::plan::{Plan, Tiling};
use super::*;
use crate::board::Size;
use crate::board::{Bitmap, Board, Budget, Level, Material, Order, OwnPicture, Random, Subject, Target};

#[test]
fn rooms_that_share_a_wall_agree_on_where_it_is() {
    for (style, side) in [SQUARE, HEXAGON, CIRCLE].into_iter().flat_map(|style| [(style, 9), (style, 20)]) {
        let plan = Plan::whole(Tiling::new(style, Size::square(side)));
        let wall = |room: usize, other: usize| {
            let number = plan.beyond(room).iter().position(|&beyond| beyond == Some(other)).unwrap();
            let wall = plan.tiling.walls(plan.places[room])[number];
            wall.from.between(wall.to)
        };
        for (room, others) in plan.neighbours().into_iter().enumerate() {
            let apart = others.into_iter().map(|other| wall(room, other) - wall(other, room));
            assert!(apart.into_iter().all(|way| way.dot(way) < 1e-12), "{style:?} {room}");
        }
    }
}

#[test]
fn the_proof_refuses_a_loop_and_a_closed_room() {
    let count = |passages: &[[usize; 2]]| {
        let plan = Plan::whole(Tiling::new(SQUARE, Size::square(2)));
        Maze { plan, passages: passages.into() }.solutions(Budget::Limited).count()
    };
    let ring = [[0, 1], [0, 2], [1, 3], [2, 3]];
    assert_eq!([count(&ring[..2]), count(&ring[..3]), count(&ring)], [Some(0), Some(1), Some(2)]);
}

#[test]
fn a_shape_in_several_parts_is_joined() {
    let bitmap = Bitmap::new(Size::square(60), |row, col| (row / 20 + col / 20) % 4 == 0);
    let material = Material {
        picture: Some(Arc::new(OwnPicture { name: "two".into(), caption: None, bitmap })),
        ..Material::default()
    };
    for style in [SQUARE, HEXAGON] {
        let target =
            Target { size: Size::square(30), style, level: Level::Easy, prefill: false, subject: Subject::default() };
        let made = (MAKER.make)(
            &Order { target, is_level_asked: true, material: &material, is_tight: false },
            &mut Random::new("parts"),
        )
        .unwrap();
        assert_eq!(made.board.solutions(Budget::Limited).count(), Some(1));
        assert!((200..300).contains(&made.board.json()["rooms"].as_u64().unwrap()));
    }
}
