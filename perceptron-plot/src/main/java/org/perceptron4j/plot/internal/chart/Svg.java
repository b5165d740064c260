package org.perceptron4j.plot.internal.chart;

import java.awt.Dimension;
import java.io.IOException;
import java.io.OutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** Writes a chart as SVG. Letters are outlines, so they look the same everywhere; the text is in title and desc. */
public final class Svg {
    private Svg() {}

    public static void write(Sheet sheet, Dimension size, OutputStream out) throws IOException {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(2);
            var g = new SVGGraphics2D(context, true);
            g.setSVGCanvasSize(size);
            sheet.paint(g, sheet.size);
            Element root = g.getRoot();
            root.setAttribute("viewBox", "0 0 " + sheet.size.width + " " + sheet.size.height);
            root.setAttribute("role", "img");
            prepend(root, "desc", String.join("\n", sheet.texts()));
            prepend(root, "title", sheet.texts().stream().findFirst().orElse(""));
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(out));
        } catch (ParserConfigurationException | TransformerException failure) {
            throw new IOException("The SVG could not be written", failure);
        }
    }

    private static void prepend(Element root, String tag, String text) {
        Element element = root.getOwnerDocument().createElementNS(root.getNamespaceURI(), tag);
        element.setTextContent(text);
        root.insertBefore(element, root.getFirstChild());
    }
}
