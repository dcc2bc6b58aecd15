//! The table `[cover]`.

use super::assets::Assets;
use super::design::printed;
use super::keys;
use super::keys::limits::{LONGEST_BADGE, LONGEST_PASSAGE};
use super::markdown::Room;
use super::price;
use crate::book::MOST_PUZZLES;
use crate::input::Fields;
use crate::input::{Keyword, number};
use crate::layout::{Cover, Stock, parse_colour};
use crate::problem;
use crate::problem::Remedy;
use crate::words::phrase;

pub fn read(fields: &mut Fields, assets: &Assets) -> Cover {
    let has_isbn = fields.has("isbn");
    let logo = assets.picture(fields, "logo");
    let Some(mut table) = fields.table("cover", &keys::COVER.names()) else {
        return Cover { logo, ..Cover::default() };
    };
    let has_art = table.has("image");
    let lettering = table.value("lettering", |text| match number::boolean(text)? {
        false if !has_art => Err(problem!("spec-cover_without_title").hint(Remedy::AddFrontArt)),
        lettering => Ok(lettering),
    });
    let barcode = table.value("barcode", |text| match number::boolean(text)? {
        true if !has_isbn => Err(problem!("spec-barcode_without_isbn")),
        barcode => Ok(barcode),
    });
    let price = table.value("price", price::parse);
    let has_barcode = barcode.unwrap_or(has_isbn && price.is_some());
    if let Some(price) = price.as_ref().filter(|price| !has_barcode || price.add_on == price::UNCODED) {
        assets.notes.borrow_mut().push(if has_barcode {
            phrase!("spec-price_without_code", price = &price.shown)
        } else {
            phrase!("spec-price_without_barcode", price = &price.shown)
        });
    }
    Cover {
        stock: table.value("stock", Stock::parse).unwrap_or_default(),
        colour: table.value("colour", parse_colour),
        accent: table.value("accent", parse_colour),
        blurb: assets.prose_or_plain(&mut table, "blurb", LONGEST_PASSAGE, Room::PartOfAPage),
        puzzle: table.word("puzzle", |text| number::whole(text, 1..=10 * MOST_PUZZLES)),
        front_art: assets.picture(&mut table, "image"),
        back_art: assets.picture(&mut table, "back_image"),
        art_has_title: lettering == Some(false),
        logo,
        badge: printed(&mut table, "badge", LONGEST_BADGE, assets.fonts),
        has_barcode,
        price,
    }
}
