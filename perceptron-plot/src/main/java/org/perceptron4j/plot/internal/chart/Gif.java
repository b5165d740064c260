package org.perceptron4j.plot.internal.chart;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes frames as a GIF that loops, and rests on its last frame. */
public final class Gif {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int LAST_FRAME_CENTISECONDS = 250;

    private Gif() {}

    public static void write(int count, IntFunction<BufferedImage> frames, Duration delay, OutputStream out)
            throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (var stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < count; i++) {
                BufferedImage frame = frames.apply(i);
                IIOMetadata metadata =
                        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(frame), null);
                metadata.mergeTree(
                        FORMAT, timing(i == count - 1 ? LAST_FRAME_CENTISECONDS : delay.toMillis() / 10, i == 0));
                writer.writeToSequence(new IIOImage(frame, null, metadata), null);
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadataNode timing(long centiseconds, boolean first) {
        var root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "delayTime",
                        Long.toString(centiseconds),
                        "disposalMethod",
                        "none",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "FALSE",
                        "transparentColorIndex",
                        "0"));
        if (first) {
            // Netscape's extension, with 0 repeats for "forever".
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}
