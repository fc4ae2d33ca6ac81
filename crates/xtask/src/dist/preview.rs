//! The picture that a link to the site shows. Only crawlers fetch it, so it is in no release.

use std::str::FromStr;

use anyhow::{Error, Result, ensure};

use super::html::replace_once;

/// The picture's name, in `www/` and in the site.
pub const PICTURE: &str = "preview.jpg";

const SMALL_CARD: &str = r#"<meta name="twitter:card" content="summary" />"#;

/// The absolute address of the site's folder, without the final slash.
#[derive(Clone, Debug)]
pub struct SiteUrl(String);

impl FromStr for SiteUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let folder = text.strip_suffix("/index.html").unwrap_or(text).trim_end_matches('/');
        let is_absolute = ["https://", "http://"].iter().any(|scheme| folder.starts_with(scheme));
        ensure!(
            is_absolute && !folder.contains(['?', '#', '"', ' ']),
            "give the address of the site's folder, such as https://example.org/game/"
        );
        Ok(Self(folder.into()))
    }
}

/// The page with the tags that name the picture.
pub fn announced(page: &str, site: &SiteUrl) -> Result<String> {
    let address = format!("{}/{PICTURE}", site.0.replace('&', "&amp;"));
    let properties = [
        ("og:image", address.as_str()),
        ("og:image:width", "1200"),
        ("og:image:height", "630"),
        (
            "og:image:alt",
            "A board whose entangled marks form a loop, and the two ways to collapse it",
        ),
    ];
    let tags =
        properties.map(|(name, value)| format!(r#"<meta property="{name}" content="{value}" />"#));
    let large_card = SMALL_CARD.replace("summary", "summary_large_image");
    replace_once(page, SMALL_CARD, &format!("{}\n    {large_card}", tags.join("\n    ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = include_str!("../../../../www/index.html");

    #[test]
    fn the_picture_is_named_by_its_whole_address() {
        for end in ["", "/", "/index.html"] {
            let site = format!("https://example.org/game{end}").parse().unwrap();
            let page = announced(PAGE, &site).unwrap();
            assert!(page.contains(r#""og:image" content="https://example.org/game/preview.jpg""#));
            assert!(page.contains(r#""twitter:card" content="summary_large_image""#));
        }
    }

    #[test]
    fn only_a_folders_address_is_taken() {
        for text in ["", "example.org", "/game", "https://", "https://a/#game=", "https://a/\">"] {
            assert!(text.parse::<SiteUrl>().is_err(), "{text}");
        }
    }
}
