//! Pieces that several views show. Unlike the kit's widgets, these know about the game and the
//! project.

mod board;
mod controls;
mod garden_row;
mod poem_card;
mod problems;
mod recipes;
mod scope;
mod wishes;

pub use board::{BOARD, board, cells_along, name_cells, name_cells_with, raked_board, takes_press};
pub use controls::{
    TextField, command_button, command_item, command_menu, context_item, edit_with,
    garden_name_field, play_button,
};
pub use garden_row::{GardenRow, ROW};
pub use poem_card::{PoemCard, poem_card};
pub use problems::{checklist, problem, problems, remark, without_poems};
pub use recipes::recipe_menu;
pub use scope::{choose_scope, parts_of, scope_name};
pub use wishes::{
    COMPARISON_WIDTH, add_wish, comparison, comparison_on, measure_items, wish_filter,
};
