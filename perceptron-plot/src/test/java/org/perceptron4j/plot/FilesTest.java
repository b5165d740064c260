package org.perceptron4j.plot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.perceptron4j.core.Classes;
import org.perceptron4j.core.Dataset;
import org.perceptron4j.core.History;
import org.perceptron4j.core.LinearModel;
import org.perceptron4j.core.Perceptron;
import org.perceptron4j.datasets.DoubleMoon;
import org.perceptron4j.datasets.LogicGate;
import org.perceptron4j.metrics.Separability;
import org.perceptron4j.plot.internal.chart.Style;
import org.w3c.dom.Document;

class FilesTest {
    static final String HOSTILE = "</title><script>document.title='owned'</script>&{{script}}\u0001";
    private static final Dataset AND = LogicGate.AND.dataset();

    @TempDir
    Path folder;

    @Test
    void theExtensionChoosesTheFormat() throws IOException {
        Figure figure = Plots.data(AND).withSize(1800, 1300);
        figure.save(folder.resolve("new/AND.PNG"));
        assertThat(ImageIO.read(folder.resolve("new/AND.PNG").toFile()))
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(1800, 1300);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> figure.save(folder.resolve("and.jpg")))
                .withMessageContaining(".png or .svg");
        assertThatIllegalArgumentException().isThrownBy(() -> figure.withSize(0, 10));
        assertThatThrownBy(figure::show)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("no display");
        assertThatThrownBy(() -> LivePlot.eachEpoch(Duration.ZERO)).hasMessageContaining("no display");
        assertThat(figure.withAxisNames("a", "b")
                        .withChart(chart -> chart.setTitle("mine"))
                        .chart())
                .extracting(chart -> chart.getTitle() + chart.getXAxisTitle() + chart.getYAxisTitle())
                .isEqualTo("mineab");
    }

    @Test
    void usersTextStaysTextInSvg() throws Exception {
        Document svg = svg(Plots.data(AND.withClasses(Classes.named(Map.of(-1, HOSTILE, 1, "boundary"))))
                .withTitle(HOSTILE));
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent())
                .isEqualTo(HOSTILE.replace('\u0001', ' '));
    }

    @Test
    void aCharacterWithNoFontIsNamed() {
        // Unicode never assigns this one.
        assertThat(Plots.data(AND).withTitle("a\uFDD0").chart().getTitle()).isEqualTo("a[U+FDD0]");
    }

    @Test
    void extremeRangesAndShapesDraw() {
        for (double[] offsetAndStep : new double[][] {{0, 1e-150}, {0, 1e150}, {1.7e9, 0.001}, {-5, 0}}) {
            for (int dimension : new int[] {1, 2, 3}) {
                var matrix = new DMatrixRMaj(4, dimension);
                Arrays.setAll(matrix.data, i -> offsetAndStep[0] + offsetAndStep[1] * (i * i % 7));
                Dataset data = Dataset.of(matrix, AND.labels());
                BufferedImage image = Plots.boundary(
                                data,
                                Perceptron.classic().withEpochs(2).fit(data).model())
                        .image();
                assertThat(image.getRGB(80, 40, 620, 500, null, 0, 620))
                        .contains(Style.colour(1).getRGB());
            }
        }
    }

    @Test
    void ownNumbersOnLogarithmicAxesInAGrid() throws Exception {
        Figure own = Plots.of(Series.line("mine", new double[] {0, 1, 10}, new double[] {3, 4, 5})
                .withErrors(1, 1, 2));
        assertThat(own.chart().getStyler().getYAxisMax()).isGreaterThan(7);
        assertThat(own.withLogX().chart().getSeries("mine").getYData()).containsExactly(Double.NaN, 4, 5);
        Figure grid = Plots.grid(
                        2,
                        List.of(
                                own.withLogX(),
                                Plots.margin(Separability.of(AND)),
                                Plots.boundary(AND, LinearModel.of(9, 1, 1))))
                .withTitle("Three");
        assertThat(grid.image())
                .extracting(BufferedImage::getWidth, BufferedImage::getHeight)
                .containsExactly(1200, 900);
        assertThat(svg(grid).getElementsByTagName("desc").item(0).getTextContent())
                .startsWith("Three")
                .contains("left out", "γ = 0.2425", "γ/|w| = 0.3536", "Not in view: boundary");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Series.points("a", new double[1], new double[2]))
                .withMessageContaining("1 x values but 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Series.line("a", new double[1], new double[] {Double.NaN}));
    }

    @Test
    void aReportsLinkRunsNoScript() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Report.of(new History()).withLink("x", URI.create("javascript:void(0)")));
    }

    @Test
    void aRunWithNoUpdateDraws() {
        var history = new History();
        Perceptron.classic().fit(AND.select(0), history);
        assertThat(Animation.ofUpdates(history).frames())
                .singleElement()
                .extracting(frame -> frame.chart().getTitle())
                .isEqualTo("Converged after 0 updates: w = (0, 0), b = 0");
        assertThat(Stream.of(
                        Plots.mseAfterEachUpdate(history),
                        Plots.boundaryAfterEachUpdate(history),
                        Plots.curve(Curve.MSE, history)))
                .allMatch(figure -> figure.image().getWidth() == 900);
        assertThat(Report.of(history).html()).contains("Converged");
    }

    @Test
    void theGifHasAFrameForEachEpochAndTheResult() throws IOException {
        var history = new History();
        Perceptron.classic().fit(AND, history);
        Animation.ofEpochs(history)
                .withDelay(Duration.ofMillis(250))
                .withFrames(frame -> frame.withSize(400, 300))
                .save(folder.resolve("and.gif"));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (var in = ImageIO.createImageInputStream(folder.resolve("and.gif").toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(7);
            assertThat(reader.getWidth(6)).isEqualTo(400);
            var control = (org.w3c.dom.Element) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
            assertThat(((org.w3c.dom.Element) control.getElementsByTagName("GraphicControlExtension")
                                    .item(0))
                            .getAttribute("delayTime"))
                    .isEqualTo("25");
            assertThat(control.getElementsByTagName("ApplicationExtension").getLength())
                    .isOne();
        }
    }

    @Test
    void aMillionPointsAreThinnedWithANote() throws Exception {
        Dataset data = DoubleMoon.of(8, 3, -4).generate(1_000_000, 1);
        var history = new History();
        LinearModel model =
                Perceptron.classic().withEpochs(8).fit(data, history).model();
        assertThat(history.result().updates()).isGreaterThan(1_000_000);
        assertThat(svg(Plots.boundary(data, model))
                        .getElementsByTagName("desc")
                        .item(0)
                        .getTextContent())
                .contains("6,000 of 1,000,000 rows");
        assertThat(Files.size(folder.resolve("figure.svg"))).isLessThan(5_000_000);
        assertThat(Report.of(history).html())
                .hasSizeLessThan(5_000_000)
                .contains(
                        "Showing 300 of 1,",
                        "Update 100 of",
                        String.format(
                                Locale.ROOT,
                                "Update %,d of %<,d",
                                history.result().updates()));
    }

    @Test
    void theProgressBarShowsEpochMseAndTimeLeft() {
        var printed = new ByteArrayOutputStream();
        var nanos = new AtomicLong();
        Perceptron.classic()
                .withEpochs(4)
                .fit(
                        LogicGate.XOR.dataset(),
                        new ProgressBar(
                                new PrintStream(printed, true, UTF_8),
                                () -> nanos.getAndAdd(30_000_000_000L),
                                Duration.ZERO));
        assertThat(printed.toString(UTF_8))
                .contains("\r[#####---------------] epoch 1/4  MSE 2.0000  1:30 left", "\rNot converged");
    }

    private Document svg(Figure figure) throws Exception {
        figure.save(folder.resolve("figure.svg"));
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("figure.svg").toFile());
    }
}
