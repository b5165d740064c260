package org.perceptron4j.datasets.internal.format;

import java.util.List;
import java.util.function.ToLongFunction;
import org.perceptron4j.core.Source;
import org.perceptron4j.core.internal.Text;
import org.perceptron4j.datasets.internal.table.Options;
import org.perceptron4j.datasets.internal.text.BadInput;
import org.perceptron4j.datasets.internal.text.Cells;

/**
 * How a file writes its numbers.
 *
 * @param decimalCommas whether the decimal mark is a comma
 * @param groupsThousands whether the other mark may group thousands
 */
record Numbers(boolean decimalCommas, boolean groupsThousands) {
    /** From the cells of the columns of numbers, unless the mark is given. Where they leave a doubt, the training file's counts. */
    static Numbers of(Options options, char separator, List<String> cells, ToLongFunction<String> lineOf) {
        if (options.decimalMark != null) {
            return new Numbers(options.decimalMark == ',', true);
        }

        int commasLead = 0;
        boolean grouped = false;
        String doubt = null;
        for (String cell : cells) {
            if (cell.indexOf(',') < 0 && cell.indexOf('.') < 0) {
                continue;
            }
            String swapped = Cells.swapMarks(cell);
            boolean points = Cells.isNumber(cell) || Cells.isGrouped(cell);
            boolean commas = Cells.isNumber(swapped) || Cells.isGrouped(swapped);
            commasLead += (commas ? 1 : 0) - (points ? 1 : 0);
            grouped |= points != commas && Cells.isGrouped(points ? cell : swapped);
            doubt = points && commas && (doubt == null || (cell.contains(",") && !doubt.contains(","))) ? cell : doubt;
        }
        String trained = options.trainingFile().map(Source::decimalMark).orElse("");
        if (commasLead == 0 && !trained.isEmpty()) {
            return new Numbers(trained.equals(","), true);
        }
        if (doubt == null || grouped || (commasLead > 0 && doubt.contains(","))) {
            return new Numbers(commasLead > 0, grouped);
        }
        // Semicolons go with decimal commas, so 1,200 is plain there, but 1.200 is not, unless other numbers tell.
        boolean comma = doubt.contains(",");
        boolean plain = separator == ';' ? comma == (commasLead == 0) : !comma;
        if (!plain) {
            throw new BadInput(
                    lineOf.applyAsLong(doubt),
                    "the %s in %s may mark decimals or group thousands; say which with withDecimalMark(',') or withDecimalMark('.')",
                    comma ? "comma" : "point",
                    Text.quote(doubt));
        }
        return new Numbers(comma || commasLead > 0, false);
    }

    /** NaN for what is no number. */
    double read(String cell) {
        String pointed = decimalCommas ? Cells.swapMarks(cell) : cell;
        boolean inGroups = groupsThousands && Cells.isGrouped(pointed);
        return Text.numberOrTruth(inGroups ? pointed.replace(",", "") : pointed);
    }
}
