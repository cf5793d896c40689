//! Checks every id and every piece of text in some data, wherever they are, from its JSON.
//!
//! The JSON must be as `codec` writes it, with no spaces and no needless escapes.

/// How many things there are of each kind, by the key under which such an id is saved.
pub(crate) type Limits<'a> = &'a [(&'a str, usize)];

/// An id is an object of one key that begins with `#`. Inside text, its quotation marks would be escaped.
pub(crate) fn check_ids(json: &str, limits: Limits) -> Result<(), String> {
    for (at, _) in json.match_indices('#').filter(|it| json[..it.0].ends_with("{\"")) {
        let Some((key, rest)) = json[at..].split_once('"') else { break };
        let Some((_, limit)) = limits.iter().find(|it| it.0 == key) else { continue };
        let id = rest.trim_start_matches(':').split('}').next().and_then(|it| it.parse().ok());
        if let Some(id) = id.filter(|id: &usize| id >= limit) {
            return Err(format!("it refers to {} {id}, of which it has {limit}", &key[1..]));
        }
    }
    Ok(())
}

pub(crate) fn check_text(json: &str) -> Result<(), String> {
    let mut letters = json.chars();
    while let Some(letter) = letters.next() {
        if letter.is_control() || (letter == '\\' && !matches!(letters.next(), Some('"' | '\\'))) {
            return Err("a name in it has control characters".into());
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn an_id_is_checked_at_any_depth_but_not_in_text() {
        let check = |data: serde_json::Value| check_ids(&data.to_string(), &[("#unit", 3)]);
        assert!(check(json!([{ "a": [{ "#unit": 2 }, { "#place": 9 }] }])).is_ok());
        assert!(check(json!(["{\"#unit\":9}", "{", "#unit"])).is_ok());
        let refusal = check(json!([{ "a": [{ "#unit": 2 }, { "#unit": 3 }] }]));
        assert_eq!(refusal, Err("it refers to unit 3, of which it has 3".into()));
    }

    #[test]
    fn only_control_characters_are_refused_in_text() {
        let is_sound = |text: &str| check_text(&json!([text]).to_string()).is_ok();
        assert!(is_sound(r#"“Bob’s” "own" \n \u001b\"#));
        assert!(!["a\n", "\\\t", "\u{1b}[2J", "\u{7f}", "\u{9b}"].into_iter().any(is_sound));
    }
}
