interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      different countries have been Vilma''s home in turn. Yet she has slept every
      night of her long life in one stone farmhouse, which stands where it always
      stood. How can that be?\nChoices: 0 = The farmhouse was taken apart and rebuilt
      abroad.; 1 = The national borders were redrawn around her farm.; 2 = Her family
      emigrated twice when she was young.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Vilma has slept every night of her life in the
        same stone farmhouse, which has always stood in the same location. This can
        be explained if the national borders were redrawn around her farm, allowing
        her to live in three different countries without the farmhouse being physically
        moved."}}],"created":1798276862,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":530,"total_tokens":593,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-0ek11x9VPwjomYuZSeHWawuslBz7cqmF","timings":{"cache_n":433,"prompt_n":97,"prompt_ms":3530.56,"prompt_per_token_ms":36.39752577319587,"prompt_per_second":27.474394996827698,"predicted_n":63,"predicted_ms":31281.98,"predicted_per_token_ms":504.54806451612905,"predicted_per_second":1.98197172941099}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e4cd49ba8922d18e30e71aae5916c08c406c750495743e5fef56249aaf2311c6
  repeat: 0
version: 1
