"""From the shapes of a drawing to typed marks: lines, thermometers, dots, outside numbers and so on."""
