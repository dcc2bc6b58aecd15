//! What the studio asks of the engine. Answers are JSON, of the types in web/src/studio/types.ts.

mod blanks;
mod catalogue;
mod dropped;
mod edit;
mod findings;
mod memory;
mod offers;
mod outline;
mod press;
mod preview;
mod starts;
