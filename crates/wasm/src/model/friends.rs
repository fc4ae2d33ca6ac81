//! Playing a friend, by links or live.

use qttt_model::{self as model, CoinFault, Flip, LiveView, OfferKind, TurnLink};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::GameModel;
use crate::argument::{from_json, object};
use crate::view::Refusal;

#[wasm_bindgen]
impl GameModel {
    /// The game as a turn link has it, for its receiver.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(link: Ts<TurnLink>, now: f64) -> Result<GameModel, Refusal> {
        Ok(Self(model::Game::from_link(&object(&link)?, now as u64)?))
    }

    /// Merges a turn link, unless it has a fault in its coin, which is then returned.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(
        &mut self,
        link: Ts<TurnLink>,
        consented: bool,
    ) -> Result<Option<Ts<CoinFault>>, Refusal> {
        match self.0.open_link(&object(&link)?, consented) {
            Ok(()) => Ok(None),
            Err(model::Error::Coin(fault)) => Ok(Some(fault.into_ts()?)),
            Err(error) => Err(error.into()),
        }
    }

    /// The game as it stands, as a link for the friend.
    #[wasm_bindgen(js_name = turnLink)]
    pub fn turn_link(&self) -> Result<Option<Ts<TurnLink>>, JsError> {
        Ok(self.0.turn_link().map(|link| link.into_ts()).transpose()?)
    }

    /// The link to send now, if there is one.
    #[wasm_bindgen(js_name = linkToSend)]
    pub fn link_to_send(&self) -> Result<Option<Ts<TurnLink>>, JsError> {
        Ok(self.0.link_to_send().map(|link| link.into_ts()).transpose()?)
    }

    /// Notes that a link is on its way.
    #[wasm_bindgen(js_name = noteLinkSent)]
    pub fn note_link_sent(&mut self, link: Ts<TurnLink>) -> Result<(), Refusal> {
        Ok(self.0.note_link_sent(&object(&link)?)?)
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

    /// Has this seat say where the game stands. Tells whether the friend needs to hear that.
    pub fn announce(&mut self) -> bool {
        self.0.announce()
    }

    /// What this seat should have on the relays, as JSON.
    pub fn message(&self) -> Result<Option<String>, JsError> {
        Ok(self.0.message().as_ref().map(serde_json::to_string).transpose()?)
    }

    /// Merges the latest message from each author, each as the JSON of `{author, message}`. One of
    /// the wrong shape is passed over. Returns the fault of one that was refused for its coin.
    pub fn receive(
        &mut self,
        signed: Vec<String>,
        consented: bool,
    ) -> Result<Option<Ts<CoinFault>>, JsError> {
        let messages: Vec<_> = signed.iter().flat_map(|json| from_json(json)).collect();
        Ok(self.0.receive(&messages, consented).map(|fault| fault.into_ts()).transpose()?)
    }

    /// Claims the seat that a link has offered.
    #[wasm_bindgen(js_name = claimSeat)]
    pub fn claim_seat(&mut self) {
        self.0.claim_seat();
    }

    /// Opens the friend's seat to whoever gets a new link.
    #[wasm_bindgen(js_name = handOutSeat)]
    pub fn hand_out_seat(&mut self) {
        self.0.hand_out_seat();
    }

    /// Sends whoever opens this game's invitation on to the one with that link.
    #[wasm_bindgen(js_name = replaceInvitation)]
    pub fn replace_invitation(&mut self, link: String) {
        self.0.replace_invitation(link);
    }

    /// Notes that a relay has taken the message of this seat's with that counter.
    #[wasm_bindgen(js_name = notePosted)]
    pub fn note_posted(&mut self, counter: u32) {
        self.0.note_posted(counter);
    }

    /// Does this seat's part for the coin.
    #[wasm_bindgen(js_name = prepareCoin)]
    pub fn prepare_coin(&mut self, secret: &str) {
        self.0.prepare_coin(secret);
    }

    /// Calls the flip afresh, for a friend who has lost their secret.
    #[wasm_bindgen(js_name = callAgain)]
    pub fn call_again(&mut self, secret: &str) {
        self.0.call_again(secret);
    }

    /// The flip that is due, if it is between friends and is checked.
    pub fn flip(&self) -> Result<Option<Ts<Flip>>, JsError> {
        Ok(self.0.flip().map(|flip| flip.into_ts()).transpose()?)
    }

    /// Withdraws this seat's offer.
    #[wasm_bindgen(js_name = withdrawOffer)]
    pub fn withdraw_offer(&mut self) {
        self.0.withdraw_offer();
    }

    /// Makes an offer.
    pub fn offer(&mut self, kind: Ts<OfferKind>) -> Result<(), JsError> {
        self.0.offer(object(&kind)?);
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

    /// Gives the public key under which this seat would play a rematch.
    #[wasm_bindgen(js_name = setRematchKey)]
    pub fn set_rematch_key(&mut self, public_key: String) {
        self.0.set_rematch_key(public_key);
    }

    /// Notes the ID of the rematch that has been made.
    #[wasm_bindgen(js_name = noteRematch)]
    pub fn note_rematch(&mut self, id: String) {
        self.0.note_rematch(id);
    }
}
