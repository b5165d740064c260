package org.perceptron4j.io;

import static org.perceptron4j.core.internal.Checks.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.perceptron4j.core.internal.Checks;

/** A JSON value that knows where it stands, so that a wrong one can be named. Arrays of numbers stay unboxed. */
final class Node {
    private final String path;
    private final Object value;

    private Node(String path, Object value) {
        this.path = path;
        this.value = value;
    }

    /** Only these fields of the file's object, so that a large file of the wrong kind costs no memory. */
    static Node parse(JsonParser json, Set<String> kept) throws IOException {
        return new Node("", json.nextToken() == JsonToken.START_OBJECT ? fields(json, kept::contains) : Map.of());
    }

    private static Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> fields(json, name -> true);
            case START_ARRAY -> items(json);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_STRING -> json.getText();
            default -> JsonToken.VALUE_NULL;
        };
    }

    private static Map<String, Object> fields(JsonParser json, Predicate<String> kept) throws IOException {
        var fields = new LinkedHashMap<String, Object>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            if (kept.test(name)) {
                require(fields.put(name, value(json)) == null, "The field %s is there twice", name);
            }
            json.skipChildren();
        }
        return fields;
    }

    private static Object items(JsonParser json) throws IOException {
        DoubleStream.Builder numbers = DoubleStream.builder();
        var others = new ArrayList<Object>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (json.currentToken().isNumeric()) {
                numbers.add(json.getDoubleValue());
            } else {
                others.add(value(json));
            }
        }
        double[] all = numbers.build().toArray();
        return others.isEmpty() ? all : all.length == 0 ? others : JsonToken.VALUE_NULL;
    }

    boolean has(String name) {
        return as(Map.class, "an object").containsKey(name);
    }

    Node get(String name) {
        Object field = as(Map.class, "an object").get(name);
        String place = path.isEmpty() ? name : path + "." + name;
        if (field == null) {
            throw Checks.refusal("%s is missing", place);
        }
        return new Node(place, field);
    }

    Optional<Node> find(String name) {
        return has(name) ? Optional.of(get(name)) : Optional.empty();
    }

    List<Node> list() {
        List<?> items = value instanceof double[] numbers && numbers.length == 0 ? List.of() : as(List.class, "a list");
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Node(path + "[" + i + "]", items.get(i)))
                .toList();
    }

    /** Whether this field is there and holds this value. */
    boolean holds(String name, Object expected) {
        return has(name) && get(name).value.equals(expected);
    }

    List<String> textList() {
        return List.copyOf(list().stream().map(Node::text).toList());
    }

    Map<String, String> texts() {
        var texts = new LinkedHashMap<String, String>();
        Map<?, ?> fields = as(Map.class, "an object");
        fields.keySet()
                .forEach(name -> texts.put(name.toString(), get(name.toString()).text()));
        return texts;
    }

    String text() {
        return as(String.class, "text");
    }

    <E extends Enum<E>> E choice(Class<E> type) {
        return EnumSet.allOf(type).stream()
                .filter(constant -> constant.name().equals(text()))
                .findFirst()
                .orElseThrow(this::unknown);
    }

    boolean flag() {
        return as(Boolean.class, "true or false");
    }

    double number() {
        return as(Double.class, "a number");
    }

    double[] numbers() {
        return as(double[].class, "a list of numbers");
    }

    /** Exactly so many numbers. */
    double[] numbers(int count) {
        require(numbers().length == count, "%s should have %d numbers, but has %d", path, count, numbers().length);
        return numbers();
    }

    int integer() {
        return (int) whole(number(), Integer.MAX_VALUE);
    }

    int[] integers() {
        return DoubleStream.of(numbers())
                .mapToInt(number -> (int) whole(number, Integer.MAX_VALUE))
                .toArray();
    }

    int[] integers(int count) {
        numbers(count);
        return integers();
    }

    long count() {
        return count(number());
    }

    /** One of this node's numbers as a long. */
    long count(double number) {
        return whole(number, 1L << 53);
    }

    IllegalArgumentException unknown() {
        return Checks.refusal("%s has the unknown value '%.40s'", path, value);
    }

    private long whole(double number, long most) {
        if (number != Math.rint(number) || number > most || number < -most - 1) {
            throw Checks.refusal("%s should be whole and at most %d, but holds %s", path, most, number);
        }
        return (long) number;
    }

    private <T> T as(Class<T> type, String description) {
        require(type.isInstance(value), "%s should be %s", path, description);
        return type.cast(value);
    }
}
