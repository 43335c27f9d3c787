//! PNG and SVG files.

use std::io::{self, Write};
use std::path::Path;

use anstyle::RgbColor;
use puzzles_console::{Error, Result, write_file};

use crate::raster::Raster;
use crate::sheet::Sheet;

/// Writes the file whole or not at all, in the format that its name asks for.
pub fn save(sheet: &Sheet, path: &Path) -> Result {
    let written = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "png" => {
            let raster = Raster::new(sheet, true)?;
            write_file(path, |out| png(sheet, &raster, out))
        }
        Some(extension) if extension == "svg" => write_file(path, |out| svg(sheet, out)),
        _ => return Err(Error::usage(format_args!("{path:?} should end in .png or .svg"))),
    };
    written.map_err(|error| Error::data(format_args!("cannot write {path:?}: {error}")))
}

fn png(sheet: &Sheet, raster: &Raster, out: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, sheet.width() as u32, sheet.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut file = encoder.write_header()?;
    let mut pixels = file.stream_writer()?;
    for y in 0..sheet.height() {
        let line = raster.line(y, sheet.row()).flat_map(|RgbColor(r, g, b)| [r, g, b]);
        pixels.write_all(&line.collect::<Vec<u8>>())?;
    }
    pixels.finish()?;
    Ok(file.finish()?)
}

fn svg(sheet: &Sheet, mut out: impl Write) -> io::Result<()> {
    let (width, height, cell) = (sheet.width(), sheet.height(), sheet.cell());
    let namespaces =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    writeln!(
        out,
        r#"<svg {namespaces} width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="black"/>"#)?;
    writeln!(out, "<defs>")?;
    for (id, figure) in sheet.figures().iter().enumerate() {
        writeln!(out, r#"<g id="figure{id}">"#)?;
        for fan in figure {
            let ((x1, y1), RgbColor(r, g, b)) = (fan.centre, fan.colour);
            writeln!(
                out,
                r##"<g stroke="#{r:02x}{g:02x}{b:02x}" stroke-width="{:.3}">"##,
                fan.line_width()
            )?;
            for (x2, y2) in &fan.ends {
                writeln!(out, r#"<line x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}"/>"#)?;
            }
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</defs>")?;
    for y in (0..height).step_by(cell) {
        for (x, id) in (0..width).step_by(cell).zip(sheet.row()) {
            writeln!(out, r##"<use xlink:href="#figure{id}" x="{x}" y="{y}"/>"##)?;
        }
    }
    writeln!(out, "</svg>")
}
