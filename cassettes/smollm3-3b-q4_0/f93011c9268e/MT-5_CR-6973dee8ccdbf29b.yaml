interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Just
      after breakfast on Tuesday, Kiri telephones her uncle. He picks up at once and
      correctly says that it is Monday evening. How?\nChoices: 0 = He has forgotten
      to turn the page of his calendar.; 1 = She is hearing a message that he recorded
      the night before.; 2 = He lives on the far side of the world.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: Kiri telephones her uncle just after breakfast
        on Tuesday. If the uncle correctly says that it is Monday evening, it means
        that he is on the far side of the world. This is because the time difference
        between Tuesday afternoon in one location and Monday evening in another location
        can be significant, especially if the uncle is on the opposite side of the
        world."}}],"created":1798215562,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":879,"total_tokens":959,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-gW7bLUST8WwdlzTJY6e4G8ggb2fI1a9Y","timings":{"cache_n":788,"prompt_n":91,"prompt_ms":9544.589,"prompt_per_token_ms":104.8855934065934,"prompt_per_second":9.53419785807435,"predicted_n":80,"predicted_ms":25197.826,"predicted_per_token_ms":318.9598227848101,"predicted_per_second":3.1351911073598173}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6973dee8ccdbf29b8e957302c52efb6335a93455f850930779b5dc8c68d21666
  repeat: 0
version: 1
