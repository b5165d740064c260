package org.perceptron4j.core;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.perceptron4j.core.internal.Checks;
import org.perceptron4j.core.internal.records.Entries;
import org.perceptron4j.core.internal.records.Vocabulary;
import org.perceptron4j.core.internal.rows.Rows;

/** What an online learner takes. Words of a single column, and named features, grow as new ones come. */
final class OnlineInput {
    private ModelInfo info;
    private Encoder encoder;
    private boolean grows;

    OnlineInput(ModelInfo info) {
        this.info = info;
        this.encoder = encoderOf(info.schema());
        this.grows = info.schema().isOpen();
    }

    /** New features take the place of the one that stood in for them. */
    private static Encoder encoderOf(Schema schema) {
        boolean blank = schema.isOpen() && schema.featureNames().equals(List.of(Column.UNSEEN));
        return new Encoder(
                blank ? schema.withColumns(c -> schema.columns().get(c).withValues(List.of())) : schema,
                schema.isOpen(),
                true,
                false);
    }

    int width() {
        return Math.max(1, encoder.width);
    }

    /** With all features so far. After new ones have come, that costs a pass over them. */
    ModelInfo info() {
        Vocabulary added = grows ? encoder.newValues[0] : null;
        if (added != null && added.size() > 0) {
            Column column = encoder.schema.columns().get(0);
            List<String> all = Stream.concat(
                            column.values().stream(),
                            IntStream.range(0, added.size()).mapToObj(added::text))
                    .toList();
            adopt(encoder.schema.withColumns(c -> column.withValues(all)));
        }
        return info;
    }

    private void adopt(Schema schema) {
        info = info.withInput(schema);
        encoder = encoderOf(schema);
        grows = schema.isOpen();
    }

    /** A record's features, as the open row of the result. */
    Entries encode(Map<String, ?> record, boolean takesNewNames) {
        // A first pass refuses a bad record before any of its names is taken up.
        encoder.learns = false;
        encoder.discardRow();
        RecordValues.addTo(encoder, record);
        encoder.check();
        if (takesNewNames && grows) {
            encoder.learns = true;
            encoder.discardRow();
            // New names are numbered in sorted order, as the order of a map may change from run to run.
            RecordValues.addTo(encoder, new TreeMap<>(record));
        }
        return encoder.entries;
    }

    /** What counted as zeros in that record. */
    List<String> notes() {
        return encoder.notesByRow.getOrDefault(0, List.of());
    }

    /** The data's rows in the learner's features. Bare columns of numbers take the names and schema of the first data. */
    Rows rowsOf(Dataset data) {
        Schema theirs = data.schema();
        if (grows && theirs.isOpen()) {
            if (encoder.width == 0) {
                adopt(theirs.withColumns(c -> theirs.columns().get(c).withValues(List.of(Column.UNSEEN))));
            }
            Matching.checkEncoding(theirs, encoder.schema);
            encoder.learns = true;
            // A selection keeps the names of the rows that it leaves out, but not so its training schema.
            Dataset own = data.forTraining();
            int[] places = own.featureNames().stream()
                    .mapToInt(name -> encoder.featureOf(0, name, null))
                    .toArray();
            return own.placed(info().schema(), places).rows();
        }
        if (info().featureNames().isEmpty()
                && !grows
                && info.schema().encoding().missing() == Encoding.Missing.REFUSED) {
            Checks.sameWidth(info.dimension(), data.dimension());
            adopt((theirs.isOpen() ? data.forTraining() : data.withOwnMeans()).schema());
        }
        return info.rowsOf(data);
    }
}
