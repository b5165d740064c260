<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- An outside project that knows only the installed artifacts. -->
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.perceptron4j</groupId>
        <artifactId>perceptron-bom</artifactId>
        <version>0.2.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-datasets</artifactId>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-metrics</artifactId>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-plot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-io</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.9.0</version>
      </plugin>
    </plugins>
  </build>
</project>
