interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Greta
      thinks that the church is too close to the station, so she picks it up with
      one hand and puts it down beside the school. She is no stronger than you are.
      How?\nChoices: 0 = She has trained for years as a weightlifter.; 1 = She is
      laying out the buildings of a model village.; 2 = She hires a crew with a crane
      to do the lifting.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        church is too close to the station, so Greta picks it up with one hand and
        puts it down beside the school. Since she is no stronger than you are, the
        only way she can move the church is if she doesn''t actually lift it. She
        could be using a crane or other machinery to move it. The answer is 2"}}],"created":1798217168,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":71,"prompt_tokens":1066,"total_tokens":1137,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-rFByUgzRJM6FUOv5Y9n28MqSSeWXsw9H","timings":{"cache_n":964,"prompt_n":102,"prompt_ms":6660.328,"prompt_per_token_ms":65.29733333333334,"prompt_per_second":15.31456108467931,"predicted_n":71,"predicted_ms":12501.635,"predicted_per_token_ms":178.5947857142857,"predicted_per_second":5.599267615795854}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2a74fc58af9048d5314a96a15ff2e5a9b4b81a529bc137c0ecc9f46cf7ac82cf
  repeat: 0
version: 1
