//! The `imsmanifest.xml` of a package whose only other file is `index.html`.

const LONGEST_TITLE: usize = 200;

/// XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(character)),
        ..' ' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
        _ => character.to_string(),
    };
    text.trim().chars().take(LONGEST_TITLE).map(escape).collect()
}

pub fn manifest(lesson_id: &str, title: &str, language: &str) -> String {
    let title = if title.trim().is_empty() { "Ardoise" } else { title };
    let [id, title, language] = [lesson_id, title, language].map(escaped);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="ardoise-{id}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="lesson" identifierref="page" parameters="?lang={language}">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
"#
    )
}
