package org.perceptron4j.core.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Keeps every item of a numbered series until a budget is spent, then every second, every fourth, and so on. */
public final class Thinned<T> {
    private final List<T> items = new ArrayList<>();
    // The number and then the cost of each item.
    private long[] facts = new long[16];
    private final long budget;
    private long spent;
    private long stride = 1;

    public Thinned(long budget) {
        this.budget = budget;
    }

    /** Numbers count from 1, and the first is always kept. */
    public boolean wants(long number) {
        return ((number - 1) & (stride - 1)) == 0;
    }

    public void add(long number, T item, long cost) {
        append(number, item, cost);
        while (spent > budget && items.size() > 1) {
            halve();
        }
    }

    private void append(long number, T item, long cost) {
        int at = 2 * items.size();
        if (at == facts.length) {
            facts = Arrays.copyOf(facts, 2 * at);
        }
        facts[at] = number;
        facts[at + 1] = cost;
        items.add(item);
        spent += cost;
    }

    private void halve() {
        List<T> all = items();
        items.clear();
        spent = 0;
        stride *= 2;
        for (int i = 0; i < all.size(); i++) {
            if (wants(facts[2 * i])) {
                append(facts[2 * i], all.get(i), facts[2 * i + 1]);
            }
        }
    }

    /** Looks only at the last few items, and drops the first that meets the condition and all after it. */
    public void dropFrom(Predicate<T> condition, int lastFew) {
        IntStream.range(Math.max(0, items.size() - lastFew), items.size())
                .filter(i -> condition.test(items.get(i)))
                .findFirst()
                .ifPresent(first -> items.subList(first, items.size()).clear());
    }

    public boolean isComplete() {
        return stride == 1;
    }

    public List<T> items() {
        return List.copyOf(items);
    }
}
