//! Parses conditions such as `player.health >= 90 and screen == Level`, and evaluates them on JSON values.

use std::cmp::Ordering;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use doom_sim::EventKind;
use serde::Serialize;
use serde_json::Value;

macro_rules! names {
    ($($name:ident,)*) => { &[$(stringify!($name)),*] };
}
const EVENT_NAMES: &[&str] = doom_sim::for_each_event!(names);

/// Each operator and the orderings that satisfy it. `<=` and `>=` precede `<` and `>`, which are their
/// prefixes.
const OPERATORS: [(&str, &[Ordering]); 6] = [
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

struct Condition {
    path: String,
    accepted_orderings: &'static [Ordering],
    value: Value,
}

/// Conditions that must all hold.
#[derive(Default)]
pub struct Conditions(Vec<Condition>);

/// An event name, optionally followed by `where` and conditions on the event's fields.
pub struct EventPattern {
    name: &'static str,
    conditions: Conditions,
}

impl Condition {
    fn parse_comparison(text: &str) -> Option<Self> {
        let (path, rest) = text.split_at(text.find(['=', '!', '<', '>'])?);
        let split = |&(operator, orders)| Some((rest.strip_prefix(operator)?.trim(), orders));
        let (value, accepted_orderings) = OPERATORS.iter().find_map(split)?;
        let value = serde_json::from_str(value).unwrap_or_else(|_| value.trim_matches('\'').into());
        Some(Self { path: path.trim().into(), accepted_orderings, value })
    }

    fn is_satisfied_by(&self, actual: &Value) -> Result<bool> {
        let (less, greater) = (Ordering::Less, Ordering::Greater);
        let is_ordering =
            self.accepted_orderings.contains(&less) != self.accepted_orderings.contains(&greater);
        let order = match (actual.as_f64(), self.value.as_f64()) {
            (Some(actual), Some(value)) => actual.total_cmp(&value),
            _ if is_ordering => {
                ensure!(
                    actual.is_null(),
                    "cannot order {} ({actual}) and {}: both must be numbers",
                    self.path,
                    self.value
                );
                return Ok(false);
            }
            _ if *actual == self.value => Ordering::Equal,
            _ => less,
        };
        Ok(self.accepted_orderings.contains(&order))
    }
}

impl Conditions {
    /// Describes the actual value for the first condition that is not satisfied. `query_value` returns the
    /// value at a condition's path.
    pub fn find_first_failure(&self, query_value: impl Fn(&str) -> Result<Value>) -> Result<Option<String>> {
        for condition in &self.0 {
            let actual = query_value(&condition.path)?;
            if !condition.is_satisfied_by(&actual)? {
                return Ok(Some(format!("{} is {actual}", condition.path)));
            }
        }
        Ok(None)
    }

    pub fn are_satisfied_by(&self, subject: &impl Serialize) -> Result<bool> {
        let subject = serde_json::to_value(subject)?;
        Ok(self.find_first_failure(|path| resolve_path(&subject, path.split('.')).cloned())?.is_none())
    }
}

impl FromStr for Conditions {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // An `and` in quotes is part of a value.
        let mut parts = Vec::<String>::new();
        for part in text.split(" and ") {
            match parts.last_mut() {
                Some(last) if last.contains(" '") && !last.ends_with('\'') => last.extend([" and ", part]),
                _ => parts.push(part.into()),
            }
        }
        let conditions = parts.iter().map(|part| Condition::parse_comparison(part)).collect::<Option<_>>();
        conditions.map(Self).ok_or("expected a field, one of == != < <= > >=, and a value")
    }
}

impl EventPattern {
    pub fn matches_event(&self, event: &EventKind) -> Result<bool> {
        Ok(<&str>::from(event) == self.name
            && self.conditions.are_satisfied_by(&serde_json::to_value(event)?[self.name])?)
    }
}

impl FromStr for EventPattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, conditions) = match text.split_once(" where ") {
            Some((name, conditions)) => (name, conditions.parse()?),
            None => (text, Conditions::default()),
        };
        let name = EVENT_NAMES.iter().find(|known| **known == name.trim());
        let name = name.ok_or(
            "expected an event name such as EnemyKilled, optionally followed by `where` and conditions",
        )?;
        Ok(Self { name, conditions })
    }
}

/// Follows the field names and indices in `path` from `value`. A field of null, or an index out of range, is
/// null. An unknown field name is an error.
pub fn resolve_path<'a, 'b>(mut value: &'a Value, path: impl Iterator<Item = &'b str>) -> Result<&'a Value> {
    for field in path {
        value = match (value, field.parse::<usize>()) {
            (Value::Null, _) => break,
            (Value::Array(items), Ok(index)) => items.get(index).unwrap_or(&Value::Null),
            (Value::Object(fields), _) => fields.get(field).with_context(|| {
                let names: Vec<_> = fields.keys().map(String::as_str).collect();
                format!("unknown field {field:?}; the fields are {}", names.join(", "))
            })?,
            _ => bail!("unknown field {field:?} in {value}"),
        };
    }
    Ok(value)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn evaluate_conditions(text: &str) -> Result<bool> {
        let state =
            json!({"a": {"n": 5, "list": [1, true]}, "nobody": null, "word": "Imp", "text": "rip and tear"});
        text.parse::<Conditions>().unwrap().are_satisfied_by(&state)
    }

    #[test]
    fn compares_numbers_identifiers_and_strings() {
        let true_conditions =
            ["a.n==5", "a.n >= 5 and a.n < 5.5", "a.n != -5", "a.list.1 == true", "word == Imp"];
        for text in true_conditions
            .into_iter()
            .chain(["text == 'rip and tear' and word != Demon", "nobody.kind == null"])
        {
            assert!(evaluate_conditions(text).unwrap(), "{text}");
        }
        for text in ["a.n > 5", "a.n == 5 and word == Demon", "word != Imp", "nobody.health < 1"] {
            assert!(!evaluate_conditions(text).unwrap(), "{text}");
        }
    }

    #[test]
    fn invalid_conditions_return_errors() {
        assert!(evaluate_conditions("a.m != 5").unwrap_err().to_string().contains("the fields are list, n"));
        assert!(evaluate_conditions("word > 1").is_err());
        assert!("a.n = 5".parse::<Conditions>().is_err());
        assert!("EnemyKiled".parse::<EventPattern>().is_err());
    }
}
