<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.perceptron4j</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>perceptron-benchmarks</artifactId>

  <name>perceptron4j benchmarks</name>
  <description>JMH benchmarks beside Tribuo, scikit-learn, mlpack, pandas and SciPy. Not published.</description>

  <properties>
    <module.name>org.perceptron4j.benchmarks</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <jobs>.*</jobs>
    <python>python3</python>
    <data>${maven.multiModuleProjectDirectory}/../shared/data</data>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-datasets</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-metrics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-plot</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.perceptron4j</groupId>
      <artifactId>perceptron-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.opennlp</groupId>
      <artifactId>opennlp-tools</artifactId>
      <version>2.5.4</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-sgd</artifactId>
      <version>4.3.2</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-Ddata=${data}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>org.perceptron4j.benchmarks.RatioTable</argument>
                    <argument>${jobs}</argument>
                    <argument>${python}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
