//! Playing a friend, by links or live.

use qttt_model::{self as model, LiveView, OfferKind, Posted, TurnLink};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameModel;
use crate::view::Refusal;

#[wasm_bindgen]
impl GameModel {
    /// The game as a turn link has it, for its receiver.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: Ts<TurnLink>, now: f64) -> Result<GameModel, Refusal> {
        Ok(Self(model::Game::from_link(&link.to_rust()?, now as u64)?))
    }

    /// Merges a turn link.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: Ts<TurnLink>) -> Result<(), Refusal> {
        Ok(self.0.open_link(&link.to_rust()?)?)
    }

    /// The link to send now, if there is one.
    #[wasm_bindgen(js_name = linkToSend)]
    pub fn link_to_send(&self) -> Result<Option<Ts<TurnLink>>, JsError> {
        Ok(self.0.link_to_send().map(|link| link.into_ts()).transpose()?)
    }

    /// Notes that a link is on its way.
    #[wasm_bindgen(js_name = noteLinkSent)]
    pub fn note_link_sent(&mut self, link: Ts<TurnLink>) -> Result<(), Refusal> {
        Ok(self.0.note_link_sent(&link.to_rust()?)?)
    }

    /// Makes a live game go on by links, or go back to its relays.
    #[wasm_bindgen(js_name = setByLinks)]
    pub fn set_by_links(&mut self, by_links: bool) {
        self.0.set_by_links(by_links);
    }

    /// How the game is going on its relays, if it has any.
    pub fn live(&self) -> Result<Option<Ts<LiveView>>, JsError> {
        Ok(self.0.live_view().map(|view| view.into_ts()).transpose()?)
    }

    /// Has this seat say where the game stands.
    pub fn announce(&mut self) {
        self.0.announce();
    }

    /// What this seat should have on the relays, as JSON.
    pub fn message(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.message().as_ref().map(serde_json::to_string).transpose()?)
    }

    /// Merges the latest message from each author, each as the JSON of `{author, message}`. One of
    /// the wrong shape is passed over.
    pub fn receive(&mut self, signed: Vec<String>) {
        let messages: Vec<_> = signed.iter().flat_map(|json| serde_json::from_str(json)).collect();
        self.0.receive(&messages);
    }

    /// Claims the guest's seat.
    #[wasm_bindgen(js_name = claimSeat)]
    pub fn claim_seat(&mut self) {
        self.0.claim_seat();
    }

    /// Notes that a relay has taken a message of this seat's.
    #[wasm_bindgen(js_name = notePosted)]
    pub fn note_posted(&mut self, counter: u32, time: u32) {
        self.0.note_posted(Posted { counter, time });
    }

    /// Offers a draw, or asks for a takeback.
    pub fn offer(&mut self, kind: Ts<OfferKind>) -> Result<(), JsError> {
        self.0.offer(kind.to_rust()?);
        Ok(())
    }

    /// Answers the friend's offer with that ID.
    pub fn answer(&mut self, id: u32, yes: bool) {
        self.0.answer(id, yes);
    }

    /// Sets what the person here is called.
    pub fn rename(&mut self, name: String) {
        self.0.rename(name);
    }

    /// Offers or accepts a rematch, under that public key.
    #[wasm_bindgen(js_name = wantRematch)]
    pub fn want_rematch(&mut self, public_key: String) {
        self.0.want_rematch(public_key);
    }

    /// Notes the ID of the rematch that has been made.
    #[wasm_bindgen(js_name = noteRematch)]
    pub fn note_rematch(&mut self, id: String) {
        self.0.note_rematch(id);
    }
}
