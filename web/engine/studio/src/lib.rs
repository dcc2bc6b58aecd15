//! What the studio asks of the engine.

mod blanks;
mod catalogue;
mod dropped;
mod edit;
mod findings;
mod material;
mod memory;
mod offers;
mod outline;
mod press;
mod preview;
mod readings;
mod reprints;
mod samples;
mod starts;
