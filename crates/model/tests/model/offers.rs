//! Any offer can be declined and withdrawn, and the other is told.

use qttt_model::{EndedBy, EndedOffer, Game, OfferKind, Side};

use crate::support::*;

const KINDS: [OfferKind; 3] = [OfferKind::Draw, OfferKind::Takeback, OfferKind::Rematch];

/// X has made an offer, and O has it.
fn offered(kind: OfferKind) -> [Game; 2] {
    let mut pair = paired("quantum 3x3 k3:");
    play_live(&mut pair, "1-2 3-4");
    let [x, o] = &mut pair;
    if kind == OfferKind::Rematch {
        x.resign(Side::X);
        exchange(x, o);
        x.set_rematch_key("x".into());
        o.set_rematch_key("o".into());
    }
    x.offer(kind);
    exchange(x, o);
    assert_eq!(o.summary().live.unwrap().offered, Some(kind));
    pair
}

fn ended(game: &Game) -> Option<EndedOffer> {
    game.live_view().unwrap().ended_offer
}

#[test]
fn a_declined_or_withdrawn_offer_is_told_of_and_can_be_made_again() {
    for (kind, withdrawn) in KINDS.into_iter().flat_map(|kind| [(kind, true), (kind, false)]) {
        let [mut x, mut o] = offered(kind);
        let id = o.pending_offer().unwrap().id;
        if withdrawn {
            x.withdraw_offer()
        } else {
            o.answer(id, false)
        }
        exchange(&mut x, &mut o);
        let (told, other) = if withdrawn { (&o, &x) } else { (&x, &o) };
        assert_eq!((ended(told), ended(other)), (Some(EndedOffer { kind, withdrawn }), None));

        let before = o.to_json();
        o.answer(id, true);
        assert_eq!(o.to_json(), before);
        x.offer(kind);
        exchange(&mut x, &mut o);
        assert_eq!((o.pending_offer().unwrap().kind, ended(&x), ended(&o)), (kind, None, None));
    }
}

#[test]
fn a_yes_that_crosses_a_withdrawal_counts_for_both() {
    for kind in KINDS {
        let [mut x, mut o] = offered(kind);
        o.answer(o.pending_offer().unwrap().id, true);
        x.withdraw_offer();
        exchange(&mut x, &mut o);
        for game in [&x, &o] {
            assert!(match kind {
                OfferKind::Draw => game.result().unwrap().by == EndedBy::Agreement,
                OfferKind::Takeback => head(game).is_empty(),
                OfferKind::Rematch => game.live_view().unwrap().rematch.is_some(),
            });
        }
    }
}

#[test]
fn two_offers_of_a_rematch_agree_and_leave_an_agreed_draw_standing() {
    let [mut x, mut o] = offered(OfferKind::Draw);
    o.answer(o.pending_offer().unwrap().id, true);
    exchange(&mut x, &mut o);
    for game in [&mut x, &mut o] {
        game.set_rematch_key("key".into());
        game.offer(OfferKind::Rematch);
    }
    exchange(&mut x, &mut o);
    for game in [&x, &o] {
        assert_eq!(result(game), Some((EndedBy::Agreement, 0.0, 0.0)));
        assert!(game.live_view().unwrap().rematch.is_some());
    }
}
